import { checkKeys, invalid, isRecord, type Kind, type Recipe, resolveOptions } from '@bayesgym/core';
import { SPEEDS } from '../simulation/speeds.js';
import { factoryOf, type Setup, setupOptions } from './setup.js';

export interface Linked {
  readonly setup: Setup;
  /** An index into `SPEEDS`. */
  readonly speed: number;
}

export const LONGEST_LINK = 8000;
const DEEPEST_OPTION = 12;
const OWNER = 'the link';

/** The part of an address after its `#`, which no server sees. */
export function writeLink({ setup, speed }: Linked): string {
  return new URLSearchParams({ run: JSON.stringify({ ...setup, speed }) }).toString();
}

/** Throws a RangeError for anything but a run. The options of each part are checked when it is made. */
export function readLink(fragment: string): Linked {
  if (fragment.length > LONGEST_LINK) {
    throw new RangeError(`${OWNER} has ${fragment.length} characters, and the limit is ${LONGEST_LINK}`);
  }
  const run = parse(new URLSearchParams(fragment).get('run'));
  checkKeys(OWNER, run, ['env', 'agents', 'encoder', 'speed', ...Object.keys(setupOptions)]);
  const { env, agents, encoder, speed, ...numbers } = run;
  if (!Array.isArray(agents) || agents.length !== 2) throw invalid(OWNER, 'agents', 'a list of two', agents);
  if (!Number.isInteger(speed) || SPEEDS[speed as number] === undefined) {
    throw invalid(OWNER, 'speed', `an integer from 0 to ${SPEEDS.length - 1}`, speed);
  }
  const setup = {
    env: readRecipe('env', env),
    agents: agents.map((agent) => readRecipe('agent', agent)),
    encoder: encoder === undefined ? undefined : readRecipe('encoder', encoder),
    ...resolveOptions(OWNER, setupOptions, numbers),
  };
  return { setup, speed: speed as number };
}

function parse(text: string | null): Record<string, unknown> {
  let run: unknown;
  try {
    run = JSON.parse(text ?? '');
  } catch {
    throw new RangeError(`${OWNER} is cut off or altered`);
  }
  if (!isRecord(run)) throw invalid(OWNER, 'run', 'an object', run);
  if (depthOf(run) > DEEPEST_OPTION) throw new RangeError(`${OWNER} nests more than ${DEEPEST_OPTION} deep`);
  return run;
}

function depthOf(value: unknown): number {
  return value && typeof value === 'object' ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
}

function readRecipe(kind: Kind, given: unknown): Recipe {
  if (!isRecord(given) || typeof given.id !== 'string' || !isRecord(given.options ?? {})) {
    throw invalid(OWNER, `the ${kind}`, 'an id with options', given);
  }
  checkKeys(OWNER, given, ['id', 'options']);
  const recipe = given as Recipe;
  return { id: factoryOf(kind, recipe).id, options: recipe.options ?? undefined };
}
