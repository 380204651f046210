import { group, groups } from 'd3-array';
import type { Family, Metric } from '../../experiment.js';
import { capitalized } from '../../statistics/format.js';
import { metricMethods } from '../../statistics/method.js';
import { isShare, metricName } from '../../statistics/metrics.js';
import type { CellSummary, Summary } from '../../statistics/summary.js';
import { type Entry, type ResultTable, tallyOf } from './table.js';

export const OVERVIEW = 'All environments';

/** With more environments than this, they go down the page and the agents across it. */
const MOST_ENVS_ACROSS = 8;

/** Results that were joined may have so few of the pairs that a table of them all would be vast and nearly empty. */
const MOST_ENTRIES = 2e6;

/** Agents against environments, for each figure that sums a run up. */
export function overviewTables(summary: Summary): ResultTable[] {
  const { cells } = summary;
  const [envs, agents] = [new Set(cells.map(({ env }) => env)), new Set(cells.map(({ agent }) => agent))];
  if (envs.size < 2 || envs.size * agents.size > MOST_ENTRIES) return [];
  const scoredBy = new Set(cells.flatMap(({ score }) => score?.metric ?? []));
  const rows = envs.size > MOST_ENVS_ACROSS && envs.size > agents.size ? 'env' : 'agent';
  return ['stepsToThreshold', 'solved', ...scoredBy, 'seconds'].flatMap((metric) => {
    const has = (cell: CellSummary): unknown =>
      scoredBy.has(metric) ? cell.score?.metric === metric : cell.metrics?.[metric];
    const measured = new Set(cells.filter(has).map(({ env }) => env));
    if (measured.size === 0) return [];
    const own = cells.filter(({ env }) => measured.has(env));
    return {
      ...crossTable(summary, own, metric, rows),
      method: metricMethods(summary, [metric], own, false),
      isCompact: true,
      decimals: isShare(metric) ? 2 : undefined,
    };
  });
}

/** Two tables in place of one for each environment: the means over all, and one metric on each. */
export function familyTables(summary: Summary, { metric }: Family): ResultTable[] {
  const { cells, overall = [] } = summary;
  const scores = [...new Set(overall.flatMap(({ metrics }) => Object.keys(metrics)))];
  const [byEnv, byAgent] = [group(cells, ({ env }) => env), group(cells, ({ agent }) => agent)];
  const means: ResultTable = {
    kind: 'overview',
    section: OVERVIEW,
    title: `Means over ${byEnv.size} environments`,
    method: metricMethods(summary, scores, cells),
    columns: ['agent', ...scores],
    rows: overall.map(({ agent, metrics }) => ({
      label: agent,
      entries: scores.map((name) => metrics[name]),
      tally: tallyOf(byAgent.get(agent)!),
    })),
  };
  const each = crossTable(summary, cells, metric, 'env');
  const rows = each.rows.map((row) => ({
    ...row,
    entries: [...row.entries, { value: byEnv.get(row.label)![0]!.optimum }],
  }));
  return [...(scores.length > 0 ? [means] : []), { ...each, columns: [...each.columns, 'optimal return'], rows }];
}

function crossTable(
  summary: Summary,
  cells: readonly CellSummary[],
  metric: Metric,
  down: 'env' | 'agent',
): ResultTable {
  const across = down === 'env' ? 'agent' : 'env';
  const columns = [...new Set(cells.map((cell) => cell[across]))];
  const entryOf = (cell: CellSummary | undefined): Entry => {
    const { value, low, high } = cell?.metrics?.[metric] ?? {};
    return cell && { value, low, high, tally: tallyOf([cell]) };
  };
  return {
    kind: 'overview',
    section: OVERVIEW,
    title: capitalized(metricName(metric, summary.experiment)),
    method: metricMethods(summary, [metric], cells),
    columns: [down === 'env' ? 'environment' : 'agent', ...columns],
    rows: groups(cells, (cell) => cell[down]).map(([label, own]) => {
      const byColumn = new Map(own.map((cell) => [cell[across], cell]));
      return { label, entries: columns.map((column) => entryOf(byColumn.get(column))) };
    }),
  };
}

/** A row for each agent on each environment, with every figure: for further analysis, not for reading. */
export function longTable(summary: Summary): ResultTable {
  const { experiment, cells } = summary;
  const metrics = [...new Set(cells.flatMap((cell) => Object.keys(cell.metrics ?? {})))];
  return {
    kind: 'overview',
    section: OVERVIEW,
    title: 'Every figure',
    method: metricMethods(summary, metrics, cells),
    columns: ['environment', 'agent', ...metrics.map((metric) => metricName(metric, experiment))],
    rows: cells.map((cell) => ({
      label: cell.env,
      entries: [cell.agent, ...metrics.map((metric) => cell.metrics?.[metric])],
      tally: tallyOf([cell]),
    })),
  };
}
