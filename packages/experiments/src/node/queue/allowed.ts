import { isDeepStrictEqual } from 'node:util';
import { type Recipe, show } from '@bayesgym/core';
import { GYMNASIUM_PREFIX } from '@bayesgym/gymnasium';
import { isModulePath } from '../../catalogue.js';
import type { Task } from '../executor.js';
import { fingerprint, type Module } from '../modules/fingerprint.js';
import { importUserModule } from '../modules/import.js';
import type { Request } from './request.js';

/** A file or a Gymnasium id that a worker's operator named. */
export type Allowed = Recipe & Pick<Module, 'version'>;

const isGymnasium = (id: string): boolean => id.toLowerCase().startsWith(GYMNASIUM_PREFIX);

export async function allow({ id, options = {} }: Recipe): Promise<Allowed> {
  if (isGymnasium(id)) {
    return { id: GYMNASIUM_PREFIX + id.slice(GYMNASIUM_PREFIX.length), options, version: await fingerprint(id) };
  }
  if (!isModulePath(id))
    throw new RangeError(`${show(id)} is no file or gymnasium:ID; what is built in is always allowed`);
  if (Object.keys(options).length > 0) throw new RangeError(`${id}: name the file alone; each job brings its options`);
  await importUserModule(id);
  return { id, version: await fingerprint(id) };
}

/** The task that a request stands for here. What it loads is always one of `allowed`; throws if none will do. */
export function admit({ cell, job, modules, timeLimit, stallLimit }: Request, allowed: readonly Allowed[]): Task {
  const located = modules.map(({ kind, id, version }) => {
    // A file goes by its contents, wherever each machine keeps it.
    const candidates = allowed.filter((own) => (isGymnasium(id) ? own.id === id : isModulePath(own.id)));
    const own = candidates.find((candidate) => candidate.version === version);
    if (own) return { kind, id, version, source: own.id };
    const fault = candidates.length > 0 ? 'has another version of' : 'may not load';
    throw new RangeError(`it ${fault} ${show(id)}; start it with --allow and its own copy`);
  });
  if (isGymnasium(job.env.id)) checkKeywords(job.env, allowed);
  return { cell, job, modules: located, timeLimit, stallLimit };
}

/** Text among the keywords of `gymnasium.make` may be a path, or the name of Python code. */
function checkKeywords({ id, options = {} }: Recipe, allowed: readonly Allowed[]): void {
  const isInert = (value: unknown): boolean =>
    Array.isArray(value) ? value.every(isInert) : value === null || ['number', 'boolean'].includes(typeof value);
  const own = allowed.filter((entry) => entry.id.toLowerCase() === id.toLowerCase());
  for (const [name, value] of Object.entries(options)) {
    if (isInert(value) || own.some((entry) => isDeepStrictEqual(entry.options?.[name], value))) continue;
    throw new RangeError(`it passes text to Python only if --allow gives it too, as in ${id},${name}=VALUE`);
  }
}
