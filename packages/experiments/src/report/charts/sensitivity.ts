import { groups, sort } from 'd3-array';
import { MOST_DRAWN } from '../../statistics/drawn.js';
import { formatSetting } from '../../statistics/format.js';
import { metricMethods } from '../../statistics/method.js';
import { bestFirst, isLowerBetter, metricName, scoredBy } from '../../statistics/metrics.js';
import type { CellSummary, Summary } from '../../statistics/summary.js';
import { OVERVIEW } from '../tables/overview.js';
import { type Goal, TUNING, tuningGoal } from '../tables/tuning.js';
import { type Chart, pointAt, thinned } from './chart.js';

const MOST_CATEGORIES = 12;

/** Which cells a sweep varied, and the line that each belongs to. */
interface Sweep extends Goal {
  readonly section: string;
  /** Words for the title, after the option's name. */
  readonly where: string;
  readonly cells: readonly CellSummary[];
  valuesOf(cell: CellSummary): Readonly<Record<string, unknown>> | undefined;
  lineOf(cell: CellSummary): string;
}

const OF_AGENTS: Pick<Sweep, 'valuesOf' | 'lineOf'> = {
  valuesOf: ({ variant }) => variant?.values,
  lineOf: ({ variant }) => variant!.of,
};

/** The score on one environment against each option of the agents that was swept. */
export function agentSensitivity(summary: Summary, cells: readonly CellSummary[]): Chart[] {
  return sensitivity(summary, { ...OF_AGENTS, ...goalOf(summary, cells), section: cells[0]!.env, where: '', cells });
}

/** The same for the options of environments, with a line for each agent. */
export function envSensitivity(summary: Summary): Chart[] {
  const varied = summary.cells.filter(({ envVariant }) => envVariant);
  return groups(varied, ({ envVariant }) => envVariant!.of).flatMap(([env, cells]) =>
    sensitivity(summary, {
      ...goalOf(summary, cells),
      section: OVERVIEW,
      where: ` of ${env}`,
      cells,
      valuesOf: ({ envVariant }) => envVariant?.values,
      lineOf: ({ agent, variant }) => variant?.of ?? agent,
    }),
  );
}

/** The same for the candidates of a tuned experiment. */
export function tuningSensitivity(summary: Summary): Chart[] {
  const { search } = summary;
  return groups(search?.cells ?? [], ({ env }) => env)
    .slice(0, MOST_DRAWN.envs)
    .flatMap(([env, cells]) =>
      sensitivity(search!, { ...OF_AGENTS, ...tuningGoal(summary), section: TUNING, where: ` on ${env}`, cells }),
    );
}

function goalOf({ experiment }: Summary, cells: readonly CellSummary[]): Goal {
  const metric = scoredBy(cells) ?? 'final';
  return { metric, isLower: isLowerBetter(metric, experiment) };
}

function sensitivity(summary: Summary, sweep: Sweep): Chart[] {
  const { section, where, metric, isLower, valuesOf, lineOf } = sweep;
  const estimateOf = ({ metrics }: CellSummary) => metrics?.[metric];
  const ranked = bestFirst(sweep.cells, isLower, (cell) => estimateOf(cell)?.value);
  const options = new Set(sweep.cells.flatMap((cell) => Object.keys(valuesOf(cell) ?? {})));
  return [...options].flatMap((option): Chart | [] => {
    const settingOf = (cell: CellSummary): unknown => valuesOf(cell)?.[option];
    const cells = sweep.cells.filter((cell) => settingOf(cell) !== undefined);
    const names = [...new Set(cells.map((cell) => formatSetting(settingOf(cell))))];
    const isAmount = cells.every((cell) => Number.isFinite(settingOf(cell)));
    if (names.length < 2 || (!isAmount && names.length > MOST_CATEGORIES)) return [];
    const xOf = (cell: CellSummary): number =>
      isAmount ? (settingOf(cell) as number) : names.indexOf(formatSetting(settingOf(cell)));
    const pointsOf = (own: readonly CellSummary[]) => own.flatMap((cell) => pointAt(xOf(cell), estimateOf(cell)));
    const lines = groups(
      ranked.filter((cell) => settingOf(cell) !== undefined),
      lineOf,
      xOf,
    ).slice(0, MOST_DRAWN.agents);
    const others = lines.flatMap(([, settings]) => settings.flatMap(([, own]) => own.slice(1)));
    const series = lines.map(([label, settings]) => ({
      label,
      points: thinned(sort(pointsOf(settings.map(([, own]) => own[0]!)), ({ x }) => x)),
    }));
    const bestOf =
      others.length > 0 ? 'Each point is the best setting of the other options, and grey dots are the rest. ' : '';
    return {
      kind: 'sensitivity',
      section,
      title: `Sensitivity to ${option}${where}`,
      method: bestOf + metricMethods(summary, [metric], cells),
      xLabel: option,
      yLabel: metricName(metric, summary.experiment),
      categories: isAmount ? undefined : names,
      series: sort(series, ({ label }) => label),
      scatter: pointsOf(thinned(others)),
    };
  });
}
