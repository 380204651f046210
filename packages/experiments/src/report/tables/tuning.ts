import type { State } from '@bayesgym/core';
import { flatGroup, sort } from 'd3-array';
import type { Metric } from '../../experiment.js';
import { toJson } from '../../json.js';
import { formatSetting } from '../../statistics/format.js';
import { describeRuns, metricMethods } from '../../statistics/method.js';
import { bestFirst, metricName } from '../../statistics/metrics.js';
import type { CellSummary, Summary } from '../../statistics/summary.js';
import { goalOf } from '../../sweeps/search.js';
import { type ResultTable, tallyOf } from './table.js';

export const TUNING = 'Tuning';

export interface Goal {
  readonly metric: Metric;
  readonly isLower: boolean;
}

/** What the candidates were ranked by. */
export function tuningGoal({ experiment }: Summary): Goal {
  const { metric, sign } = goalOf(experiment.tuning ?? {});
  return { metric, isLower: sign < 0 };
}

/** The candidates of each agent on each environment. */
export function tuningTables(summary: Summary): ResultTable[] {
  const candidates = summary.search?.cells.filter(({ variant }) => variant) ?? [];
  const winners = new Set(
    summary.cells.map(({ env, agent, variant, tuned }) =>
      keyOf(env, variant?.of ?? agent, { ...variant?.values, ...tuned?.values }),
    ),
  );
  return flatGroup(
    candidates,
    ({ env }) => env,
    ({ variant }) => variant!.of,
  ).map(([, , own]) => candidatesTable(summary, own, winners));
}

function keyOf(env: string, agent: string, values: State): string {
  return toJson([env, agent, sort(Object.entries(values), ([path]) => path)], 0);
}

/** The best first, but last those with a failed run, which cannot win. */
function candidatesTable(summary: Summary, cells: readonly CellSummary[], winners: ReadonlySet<string>): ResultTable {
  const search = summary.search!;
  const { metric, isLower } = tuningGoal(summary);
  const [env, agent] = [cells[0]!.env, cells[0]!.variant!.of];
  const options = [...new Set(cells.flatMap(({ variant }) => Object.keys(variant!.values)))];
  const ranked = bestFirst(cells, isLower, ({ metrics, failures }) =>
    failures.length > 0 ? undefined : metrics?.[metric]?.value,
  );
  return {
    kind: 'tuning',
    section: TUNING,
    title: `Candidates for ${agent} on ${env}`,
    method: [
      describeRuns({ ...search, cells }),
      metricMethods(search, [metric], cells),
      'The best figure here flatters the winner, so its results come from other seeds.',
    ].join(' '),
    columns: ['rank', ...options, metricName(metric, search.experiment)],
    rows: ranked.map((cell, at) => {
      const { values } = cell.variant!;
      return {
        label: `${at + 1}${winners.has(keyOf(env, agent, values)) ? ', chosen' : ''}`,
        entries: [...options.map((option) => formatSetting(values[option] ?? '')), cell.metrics?.[metric]],
        tally: tallyOf([cell]),
      };
    }),
  };
}
