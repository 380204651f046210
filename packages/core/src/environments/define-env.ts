import { invalid } from '../messages/show.js';
import { type Option, option } from '../options/declarations.js';
import { seedOption } from '../options/factory.js';
import { checkKeys } from '../options/keys.js';
import type { State } from '../snapshots/state.js';
import type { Space } from '../spaces/space.js';
import { copySpec, type Spec } from '../spaces/spec.js';
import type { Dynamics } from './dynamics.js';
import type { Env } from './env.js';
import type { FiniteModel, HiddenModel } from './finite-model.js';
import { envStream, Simulation } from './simulation.js';

export type EnvDefinition<O extends Space, A extends Space> = Spec<O, A> &
  Dynamics<A> & {
    readonly name: string;
    readonly seed?: number;
    /** The options that shape the dynamics. A snapshot taken under others is refused. */
    readonly settings?: State;
    /** The same rules as a table, for planners. */
    readonly model?: FiniteModel;
    /** Likewise where the states are hidden, for `beliefFilter`. */
    readonly hiddenModel?: HiddenModel;
  };

const SPEC_KEYS = [
  'observation',
  'action',
  'maxSteps',
  'horizon',
  'deterministic',
  'rewardRange',
  'rewardValues',
] as const;
const REQUIRED_FUNCTIONS = ['initial', 'transition', 'reward'] as const;
const OPTIONAL_FUNCTIONS = ['isTerminal', 'observe', 'isAllowed', 'info', 'toState'] as const;

/** Turns dynamics into an environment, adding seeding, the time limit, checks of each action, and snapshots. */
export function defineEnv<O extends Space, A extends Space>(definition: EnvDefinition<O, A>): Env<O, A> {
  checkKeys('defineEnv', definition, [
    'name',
    'seed',
    'settings',
    'model',
    'hiddenModel',
    'stateSize',
    ...SPEC_KEYS,
    ...REQUIRED_FUNCTIONS,
    ...OPTIONAL_FUNCTIONS,
  ]);
  const { name, seed = 0, settings, model, hiddenModel, stateSize } = definition;
  if (typeof name !== 'string') throw invalid('defineEnv', 'name', 'text', name);
  for (const key of [
    ...REQUIRED_FUNCTIONS,
    ...OPTIONAL_FUNCTIONS.filter((optional) => definition[optional] !== undefined),
  ]) {
    if (typeof definition[key] !== 'function') throw invalid(name, key, 'a function', definition[key]);
  }
  if (stateSize !== undefined && !(Number.isInteger(stateSize) && stateSize >= 1 && definition.observe)) {
    throw invalid(name, 'stateSize', 'an integer >= 1, given together with observe', stateSize);
  }
  const spec = copySpec(name, 'spec', Object.fromEntries(SPEC_KEYS.map((key) => [key, definition[key]]))) as Spec<O, A>;
  if (definition.isAllowed && spec.action.kind !== 'discrete') {
    throw new RangeError(`${name}: isAllowed applies only to discrete actions`);
  }
  // One shape for all dynamics keeps the calls to them fast when many kinds of environment share a process.
  const { initial, transition, reward, isTerminal, observe, isAllowed, info, toState } = definition;
  const dynamics = { stateSize, initial, transition, reward, isTerminal, observe, isAllowed, info, toState };
  return new Simulation({ name, spec, dynamics, settings, model, hiddenModel }, envStream(name, seed));
}

type EnvOptions<Limit> = { seed: Option<number, number, false>; maxSteps: Option<Limit, number, false> };

/** The options that every environment's factory has, with that environment's usual time limit if it has one. */
export function envOptions(maxSteps: number): EnvOptions<number>;
export function envOptions(): EnvOptions<number | undefined>;
export function envOptions(maxSteps?: number): EnvOptions<number | undefined> {
  const description = 'Episodes are truncated after this many steps.';
  return { seed: seedOption, maxSteps: option.optional(option.integer({ min: 1, default: maxSteps, description })) };
}
