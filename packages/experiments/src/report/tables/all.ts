import { groups } from 'd3-array';
import type { Summary } from '../../statistics/summary.js';
import { comparisonTables } from './comparison.js';
import { familyTables, overviewTables } from './overview.js';
import { resultsTable } from './results.js';
import type { ResultTable } from './table.js';
import { tuningTables } from './tuning.js';

/** Those over all environments, those of the first `mostEnvs` one by one, and then those of tuning. */
export function resultTables(summary: Summary, mostEnvs = Number.POSITIVE_INFINITY): ResultTable[] {
  const { experiment, cells } = summary;
  if (experiment.family) return [...familyTables(summary, experiment.family), ...tuningTables(summary)];
  const each = groups(cells, ({ env }) => env)
    .slice(0, mostEnvs)
    .flatMap(([, own]) => [resultsTable(summary, own), ...comparisonTables(summary, own)]);
  return [...overviewTables(summary), ...each, ...tuningTables(summary)];
}
