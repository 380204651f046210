import * as bayesian from '@bayesgym/agents-bayesian';
import * as classical from '@bayesgym/agents-classical';
import type { AnyFactory, Described } from '@bayesgym/core';
import * as core from '@bayesgym/core';
import * as encoders from '@bayesgym/encoders';
import * as envs from '@bayesgym/envs';
import { detour } from '@bayesgym/multiagent';

export function isFactory(value: unknown): value is AnyFactory {
  return typeof value === 'function' && 'kind' in value;
}

/** Everything that can be chosen by name: each single-agent factory that a library package exports. */
export const catalogue: readonly AnyFactory[] = [core, envs, { detour }, encoders, bayesian, classical].flatMap(
  (library) => Object.values<unknown>(library).filter(isFactory),
);

/** Something that `bayesgym list` shows under a heading of its own, and that is no factory of the catalogue. */
export interface Listed extends Described {
  readonly heading: string;
}

export const wrapperListings: readonly Listed[] = envs.wrappers.map(({ id, description, options }) => ({
  heading: 'Wrappers',
  id,
  description,
  options,
}));

/** Whether an id names a file and not something in the catalogue. */
export function isModulePath(id: string): boolean {
  return /^(\.{0,2}|[a-z]:)[/\\]|\.[cm]?[jt]s$/i.test(id);
}

/** Options that come from the run itself. */
export const SUPPLIED: readonly string[] = ['spec', 'space', 'seed'];
