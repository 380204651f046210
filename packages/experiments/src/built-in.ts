import { unknownName } from '@bayesgym/core';
import type { Experiment } from './experiment.js';
import { parseExperiment } from './file/read.js';
import { BUILT_IN_TEXTS } from './generated/built-in-texts.js';

/** The YAML of each built-in experiment, by id. */
export const builtInFiles: ReadonlyMap<string, string> = /* @__PURE__ */ new Map(BUILT_IN_TEXTS);

/** Ids match in any letter case. */
export function findExperiment(given: string): Experiment {
  const id = given.toLowerCase();
  const text = builtInFiles.get(id);
  if (text === undefined) throw new RangeError(unknownName('experiment', given, [...builtInFiles.keys()]));
  return parseExperiment(text, `${id}.yaml`);
}

export function builtInExperiments(): Experiment[] {
  return Array.from(builtInFiles.keys(), findExperiment);
}
