import { createHash } from 'node:crypto';
import { isRecord } from '@bayesgym/core';
import { labelOf, seedsOn } from '../../experiment.js';
import type { Job } from '../../running/job.js';
import type { Plan } from '../../running/plan.js';
import type { Module } from '../modules/fingerprint.js';
import { packageVersions } from '../versions.js';
import { toExactJson } from './exact-json.js';
import { FORMAT, type Manifest, type RecordedCell } from './manifest.js';

/** A plan's cells, each with its own jobs and with a key that changes with whatever would change their results. */
export function keyedCells({ experiment, cells, jobs }: Plan): { cell: RecordedCell; jobs: readonly Job[] }[] {
  let taken = 0;
  return cells.map((cell) => {
    const own = jobs.slice(taken, taken + seedsOn(cell.env, experiment));
    taken += own.length;
    const { env, agent, remarks: _, ...resolved } = cell;
    return { cell: { key: digest([labelOf(env), labelOf(agent), own[0], resolved]), ...cell }, jobs: own };
  });
}

/** Titles, notes and figures are no part of it, so changing them runs nothing again. */
export function identityOf(plan: Plan, modules: readonly Module[]): string {
  const keys = keyedCells(plan).map(({ cell }) => cell.key);
  const { experiment, search } = plan;
  // More seeds of a search could choose other winners.
  const tuning = search && [experiment.tuning, search.jobs.length, identityOf(search, modules)];
  return digest([experiment.id, keys, tuning, packageVersions(), modules]);
}

/** What a folder holds that a run with these modules must not mix with, as a clause. */
export function describeOther(found: Manifest, { experiment }: Plan, modules: readonly Module[]): string {
  if (found.format > FORMAT) return 'results from a later release of bayesgym';
  const other = 'the results of another experiment';
  if (found.experiment.id !== experiment.id) return `${other} (${found.experiment.id})`;
  const [name] = Object.entries(packageVersions()).find(([key, version]) => found.versions[key] !== version) ?? [];
  if (name) return `${other} (made with ${name} ${found.versions[name]})`;
  const changed = modules.find(({ id, version }) => found.modules.some((m) => m.id === id && m.version !== version));
  if (changed) return `${other} (${changed.id} has changed since)`;
  const { firstSeed } = found.experiment;
  return `${other} (${firstSeed === experiment.firstSeed ? 'its settings differ' : `its first seed is ${firstSeed}`})`;
}

/** The same whatever order options were given in. */
export function digest(data: unknown): string {
  const sorted = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const text = JSON.stringify(JSON.parse(toExactJson(data), sorted));
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}
