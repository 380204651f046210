import { isUtf8 } from 'node:buffer';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { catalogue } from '../catalogue.js';
import { MAX_FILE_BYTES, parseDocument, tooLong } from '../file/document.js';
import type { Field } from '../file/field.js';
import { type ExperimentFile, readExperiment } from '../file/read.js';
import { FILES } from './folder/manifest.js';
import { resolveFactory } from './modules/factories.js';
import { fingerprint } from './modules/fingerprint.js';
import { packageVersions } from './versions.js';

export interface LoadedExperiment extends ExperimentFile {
  /** For the record of a result folder: each package or module that is not as it was then, as a clause. */
  readonly changes: readonly string[];
}

/** Reads an experiment file, or the one that a result folder records, and checks it against the modules that it names. */
export async function loadExperiment(path: string): Promise<LoadedExperiment> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new RangeError(`${path}: no such file`);
  const file = found.isDirectory() ? join(path, FILES.manifest) : path;
  if (!existsSync(file)) throw new RangeError(`${path}: this is a folder, and holds no ${FILES.manifest}`);
  const document = parseDocument(await readText(file), file);
  const factories = [...catalogue];
  // A module's declarations may show that one of its options names another module.
  for (;;) {
    const { experiment, locate, needed } = readExperiment(document, factories);
    const directory = resolve(dirname(file), experiment.directory ?? '');
    if (needed.length === 0) {
      return { experiment: { ...experiment, directory }, locate, changes: await changesSince(document, directory) };
    }
    for (const { kind, id, field } of needed) {
      const factory = await resolveFactory(kind, id, directory).catch((error: Error) => {
        throw field.mistake(error.message, error);
      });
      factories.push(factory!);
    }
  }
}

async function changesSince(record: Field, directory: string): Promise<string[]> {
  const { versions, modules } = Object.fromEntries(record.members(''));
  const now: Record<string, string | undefined> = packageVersions();
  const changes = Array.from(versions?.members('versions') ?? [])
    .filter(([name, version]) => Object.hasOwn(now, name) && now[name] !== version.content)
    .map(([name, version]) => `${name} was ${version.text(name)} and is ${now[name]}`);
  for (const module of modules?.items() ?? []) {
    const { id, version } = module.data() as { id: string; version: string };
    // One that is gone is no longer named by the experiment, or loading it would have failed.
    if ((await fingerprint(id, directory).catch(() => version)) !== version) changes.push(`${id} has changed`);
  }
  return changes;
}

/** Reads one byte past the limit and no more, for a pipe has no size to ask for. */
async function readText(file: string): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES }));
  const text = new TextDecoder().decode(bytes);
  // A record ends with a line for each cell, which may be long and says nothing that is needed here.
  const cells = /^\{\s*"format"/.test(text) ? text.search(/,\r?\n {2}"cells": \[/) : -1;
  if (cells >= 0) return `${text.slice(0, cells)}\n}`;
  if (bytes.length > MAX_FILE_BYTES) throw tooLong(file);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new RangeError(`${file}: this is not UTF-8 text; save it as that`);
  return text;
}
