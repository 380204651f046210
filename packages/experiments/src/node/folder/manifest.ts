import { readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Experiment, labelOf } from '../../experiment.js';
import type { Cell } from '../../running/plan.js';
import type { Module } from '../modules/fingerprint.js';
import { fromExactJson, toListedJson } from './exact-json.js';
import { writeWhole } from './write-whole.js';

/** Goes up when a release could misread the folders of a later one. See docs/result-folders.md. */
export const FORMAT = 1;

export const FILES = {
  manifest: 'experiment.json',
  journal: 'runs.jsonl',
  episodes: 'episodes.csv',
  summary: 'summary.json',
  report: 'report.html',
  search: 'tuning',
} as const;

/** Where a run's transitions are recorded. The key tells apart labels that differ only in what a file name cannot hold. */
export function logPath(folder: string, { key, env, agent }: RecordedCell, seed: number): string {
  const names = [env, agent].map((entry) =>
    labelOf(entry)
      .replace(/[^\w=-]+/g, '-')
      .replace(/^-/, '')
      .slice(0, 60),
  );
  return join(folder, 'transitions', `${names.join('_')}_${key.slice(0, 12)}_${seed}.csv`);
}

export interface RecordedCell extends Cell {
  /** What its lines in the journal go by. */
  readonly key: string;
}

export interface Manifest {
  readonly format: number;
  /** A digest of all that decides the results, but for the number of seeds. */
  readonly identity: string;
  readonly versions: Readonly<Record<string, string>>;
  readonly modules: readonly Module[];
  readonly experiment: Experiment;
  readonly cells: readonly RecordedCell[];
}

/** Undefined unless the folder has a manifest that we wrote: users name their own files experiment.json too. */
export function readManifest(folder: string): Manifest | undefined {
  const path = join(folder, FILES.manifest);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    const found = fromExactJson(text) as Manifest;
    const isWhole = found.identity && found.versions && found.experiment && found.modules && found.cells;
    return found.format > FORMAT || (found.format === FORMAT && isWhole) ? found : undefined;
  } catch {
    return undefined;
  }
}

export async function writeManifest(folder: string, { cells, ...head }: Manifest): Promise<void> {
  // A path from the folder stays true when a project is moved, and tells nothing of the machine.
  const directory = head.modules.length > 0 ? relative(folder, head.experiment.directory ?? '.') : undefined;
  const opening = toListedJson({ ...head, experiment: { ...head.experiment, directory } }, 2).slice(0, -2);
  // A line for each cell keeps the file of a large sweep small.
  function* parts(): Iterable<string> {
    yield `${opening},\n  "cells": [`;
    for (const [at, cell] of cells.entries()) yield `${at > 0 ? ',' : ''}\n    ${toListedJson(cell)}`;
    yield '\n  ]\n}\n';
  }
  await writeWhole(join(folder, FILES.manifest), parts());
}
