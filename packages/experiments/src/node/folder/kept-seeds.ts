import { min, rollup } from 'd3-array';
import { labelOf, seedsOn } from '../../experiment.js';
import type { Journal } from './journal.js';
import type { Manifest, RecordedCell } from './manifest.js';

/** The manifest with its seeds raised to as many as every agent has been run on, so that asking for fewer drops none. */
export function withKeptSeeds(manifest: Manifest, journal: Journal): Manifest {
  const { experiment, cells } = manifest;
  const spareIn = ({ key, env }: RecordedCell): number => {
    const next = experiment.firstSeed + seedsOn(env, experiment);
    let spare = 0;
    while (journal.find(key, next + spare)) spare++;
    return spare;
  };
  if (!cells.some(spareIn)) return manifest;
  const spares = rollup(
    cells,
    (own) => min(own, spareIn)!,
    ({ env }) => labelOf(env),
  );
  const shared = min(cells, ({ env }) => (env.seeds === undefined ? spares.get(labelOf(env)) : undefined)) ?? 0;
  const raised = { ...experiment, seeds: experiment.seeds + shared };
  const raise = (cell: RecordedCell): RecordedCell => {
    const seeds = seedsOn(cell.env, experiment) + spares.get(labelOf(cell.env))!;
    return seeds === seedsOn(cell.env, raised) ? cell : { ...cell, env: { ...cell.env, seeds } };
  };
  return [...spares.values()].some(Boolean) ? { ...manifest, experiment: raised, cells: cells.map(raise) } : manifest;
}
