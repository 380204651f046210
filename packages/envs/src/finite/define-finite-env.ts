import {
  checkPoint,
  type Discrete,
  defineEnv,
  discrete,
  type Env,
  type EnvDefinition,
  type FiniteModel,
  invalid,
  option,
  type Spec,
} from '@bayesgym/core';
import { type FiniteRules, OutcomeTable } from './outcome-table.js';
import { canTerminate, checksum, deriveSpec, needsMask } from './table-facts.js';

export type FiniteEnv = Env<Discrete, Discrete> & { readonly model: FiniteModel };

export type FiniteEnvDefinition = FiniteRules &
  Omit<Spec, 'observation' | 'action'> &
  Pick<EnvDefinition<Discrete, Discrete>, 'name' | 'seed' | 'settings' | 'info'>;

export const countOption = option.integer({ min: 1, description: 'How many there are.' });

/**
 * An environment from the outcomes of each state and action, which are asked for once. The spec's `deterministic` and
 * `rewardRange` follow from them unless they are given.
 */
export function defineFiniteEnv(definition: FiniteEnvDefinition): FiniteEnv {
  const { states, actions, start, outcomes, ...rest } = definition;
  const { name } = rest;
  const observation = discrete(countOption.read(name, 'states', states));
  const action = discrete(countOption.read(name, 'actions', actions));
  if (typeof outcomes !== 'function') throw invalid(name, 'outcomes', 'a function', outcomes);
  const table = new OutcomeTable(name, { states, actions, start, outcomes });
  const { next, reward, rewardSd, terminated, startRow } = table;
  const ends = canTerminate(name, table);

  // A state is [observation, the outcome that led to it]: two outcomes may differ only in their reward or their end.
  const follow = (outcome: number, out: Float64Array): void => {
    out[0] = next[outcome]!;
    out[1] = outcome;
  };
  return defineEnv({
    ...deriveSpec(table),
    ...rest,
    observation,
    action,
    settings: { ...rest.settings, tableChecksum: checksum(table) },
    model: table.toModel(name),
    stateSize: 2,
    initial: (rng, out) => follow(table.draw(startRow, rng), out),
    transition: (state, chosen, rng, out) => follow(table.draw((state[0]! | 0) * actions + chosen, rng), out),
    reward(_state, _action, after, rng) {
      const outcome = after[1]! | 0;
      return rewardSd[outcome] === 0 ? reward[outcome]! : rng.normal(reward[outcome]!, rewardSd[outcome]!);
    },
    isTerminal: ends ? (state) => terminated[state[1]! | 0] === 1 : undefined,
    isAllowed: needsMask(table) ? (state, chosen) => table.count(state[0]!, chosen) > 0 : undefined,
    observe(state, out) {
      out[0] = state[0]!;
    },
    toState(given) {
      const state = given?.length === 1 ? given[0]! : given;
      checkPoint(name, 'state', observation, state);
      if (!table.hasActions(state as number)) throw invalid(name, 'state', 'one that allows an action', state);
      return [state as number, table.first[startRow]!];
    },
  }) as FiniteEnv;
}
