import {
  checkPoint,
  type Discrete,
  defineEnv,
  discrete,
  type Env,
  type HiddenModel,
  invalid,
  isList,
} from '@bayesgym/core';
import crc32 from 'crc-32';
import { countOption, defineFiniteEnv, type FiniteEnvDefinition } from '../finite/define-finite-env.js';
import { MOST_PAIRS, SUM_TOLERANCE } from '../finite/outcome-table.js';

export type HiddenEnv = Env<Discrete, Discrete> & { readonly hiddenModel: HiddenModel };

export type HiddenEnvDefinition = FiniteEnvDefinition &
  Pick<HiddenModel, 'observationChances'> & { readonly observations: number };

/** Where a state keeps its observation, after the two numbers of a finite task. */
const SHOWN = 2;

/** A partially observed finite task: the rules of `defineFiniteEnv`, and the chance of each observation. */
export function defineHiddenEnv(definition: HiddenEnvDefinition): HiddenEnv {
  const { observations, observationChances, ...rules } = definition;
  const { name, seed, states, actions } = rules;
  const hidden = defineFiniteEnv(rules);
  const dynamics = hidden.dynamics!;
  if (dynamics.isAllowed)
    throw new RangeError(`${name}: every state must allow every action, or masks would reveal it`);
  const observation = discrete(countOption.read(name, 'observations', observations));
  const rows = tabulate(definition);
  const chancesAt = (state: number, action = actions): Float64Array => rows[state * (actions + 1) + action]!;
  return defineEnv({
    ...hidden.spec,
    ...dynamics,
    name,
    seed,
    observation,
    // What follows an observation is a matter of chance, even if what follows a state is not.
    deterministic: rules.deterministic ?? false,
    settings: {
      ...hidden.settings,
      observationChecksum: rows.reduce((sum, { buffer }) => crc32.buf(new Uint8Array(buffer), sum), 0),
    },
    hiddenModel: {
      ...hidden.model,
      observationChances(state, action) {
        checkPoint(name, 'state', discrete(states), state);
        if (action !== undefined) checkPoint(name, 'action', hidden.spec.action, action);
        return chancesAt(state, action).slice();
      },
    },
    stateSize: SHOWN + 1,
    initial(rng, out) {
      dynamics.initial(rng, out);
      out[SHOWN] = rng.choose(chancesAt(out[0]!));
    },
    transition(state, action, rng, out) {
      dynamics.transition(state, action, rng, out);
      out[SHOWN] = rng.choose(chancesAt(out[0]!, action));
    },
    observe(state, out) {
      out[0] = state[SHOWN]!;
    },
    // A given start state shows its likeliest observation.
    toState(given) {
      const state = Array.from(dynamics.toState!(given));
      const chances = chancesAt(state[0]!);
      return [...state, chances.indexOf(chances.reduce((most, chance) => Math.max(most, chance)))];
    },
  }) as HiddenEnv;
}

/** For each state, a row for each action and a last one for the start. */
function tabulate({ name, states, actions, observations, observationChances }: HiddenEnvDefinition): Float64Array[] {
  if (typeof observationChances !== 'function')
    throw invalid(name, 'observationChances', 'a function', observationChances);
  const size = states * actions * observations;
  if (size > MOST_PAIRS) throw invalid(name, 'states × actions × observations', `at most ${MOST_PAIRS}`, size);
  return Array.from({ length: states * (actions + 1) }, (_, row) => {
    const [state, action] = [Math.floor(row / (actions + 1)), row % (actions + 1)];
    const args: [number, number?] = action < actions ? [state, action] : [state];
    const given = observationChances(...args);
    const chances = isList(given) ? Array.from(given) : [];
    const total = chances.reduce((sum, chance) => sum + (typeof chance === 'number' && chance >= 0 ? chance : NaN), 0);
    if (chances.length === observations && Math.abs(total - 1) <= SUM_TOLERANCE) {
      return Float64Array.from(chances, (chance) => chance / total);
    }
    throw invalid(name, `observationChances(${args.join(', ')})`, `${observations} chances that sum to 1`, given);
  });
}
