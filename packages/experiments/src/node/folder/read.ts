import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { seedsOn } from '../../experiment.js';
import type { Failure } from '../../running/job.js';
import type { StoredCell, StoredResults } from '../../running/results.js';
import { type Entry, Journal } from './journal.js';
import { FILES, FORMAT, type Manifest, readManifest } from './manifest.js';

/**
 * Opens a result folder, finished or not, without changing it or loading anything that it names. The runs stay on disk
 * until they are iterated over.
 */
export function readResults(folder: string): StoredResults {
  const manifest = readManifest(folder);
  const name = JSON.stringify(folder);
  if (!manifest) {
    const fault = existsSync(folder) ? `it has no ${FILES.manifest} that bayesgym run wrote` : 'it does not exist';
    throw new RangeError(`${name} is not a result folder: ${fault}`);
  }
  if (manifest.format > FORMAT) {
    throw new RangeError(`${name} has format ${manifest.format}, and this release reads ${FORMAT}; upgrade bayesgym`);
  }
  return storedResults(folder, manifest, new Journal(join(folder, FILES.journal)));
}

export function storedResults(folder: string, manifest: Manifest, journal: Journal): StoredResults {
  const { experiment, versions, modules } = manifest;
  const cells = manifest.cells.map((cell): StoredCell => {
    const seeds = seedsOn(cell.env, experiment);
    const finished: Entry[] = [];
    const failures: Failure[] = [];
    for (let seed = experiment.firstSeed; seed < experiment.firstSeed + seeds; seed++) {
      const entry = journal.find(cell.key, seed);
      if (entry?.error !== undefined) failures.push({ seed, error: entry.error });
      else if (entry) finished.push(entry);
    }
    const runs = { [Symbol.iterator]: () => journal.read(finished) };
    return Object.assign({ runs, failures, seeds, missing: seeds - finished.length - failures.length }, cell);
  });
  const inner = join(folder, FILES.search);
  const search = experiment.tuning && readManifest(inner) ? readResults(inner) : undefined;
  return { folder, experiment, versions, modules, cells, search };
}
