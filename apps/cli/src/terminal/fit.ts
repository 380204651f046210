import { type Recipe, type Space, type Spec, show } from '@bayesgym/core';
import type { Log, LogFit, SpaceLabels } from '@bayesgym/decisions';
import type { FittedValue } from '../commands/fit-values.js';
import { formatColumns } from './tables.js';

export interface Fitted extends LogFit {
  readonly agent: Recipe | undefined;
  readonly spec: Spec;
  readonly labels: SpaceLabels;
  readonly values: readonly FittedValue[];
}

const MOST_ROWS = 64;
const MOST_ACTIONS = 12;

const figure = (value: number): string => String(Number(value.toPrecision(5)));

/** A log's text must not steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\uFFFD');

export function formatIgnored({ ignoredColumns }: Log): string {
  return ignoredColumns.length > 0 ? `Ignored the columns ${printable(show(ignoredColumns))}.\n` : '';
}

export function formatFit(fitted: Fitted, saved: string | undefined): string {
  const { agent, rows, spec, labels, outcome, iterations, leftOut, keptAtMost } = fitted;
  const steps = spec.horizon === 1 ? 'one-step rows' : 'transitions';
  const ending = outcome === 'cycle' ? 'the policies went round in a cycle' : 'it reached maxIterations';
  const lines = [
    `Fitted ${agent?.id ?? 'the agent'} to ${rows.toLocaleString('en')} ${steps}.`,
    outcome === 'converged' && leftOut === undefined && `It converged; policy iterations: ${iterations}.`,
    outcome !== undefined &&
      outcome !== 'converged' &&
      `It did NOT converge: ${ending} after ${iterations} iterations.`,
    Boolean(leftOut) && `Rows left out, since their next action is unknown: ${leftOut}. Log next_action to keep them.`,
    keptAtMost !== undefined && `It keeps at most ${keptAtMost} rows (maxSamples), so some may NOT have counted.`,
    `Observations: ${describe(spec.observation, labels.observations)}`,
    `Actions: ${describe(spec.action, labels.actions)}`,
    '',
    ...valueTable(fitted),
    saved !== undefined && `Saved the agent in ${saved}.`,
  ];
  return `${lines.filter((line) => line !== false).join('\n')}\n`;
}

function describe(space: Space, labels: readonly string[] | undefined): string {
  if (space.kind === 'discrete') return labels ? `the labels ${printable(show(labels))}` : `0 to ${space.n - 1}`;
  const { low, high } = space.workingRange ?? space;
  const ranges = Array.from(low.subarray(0, 6), (from, i) => `${figure(from)} to ${figure(high[i]!)}`);
  return `a box, ${ranges.join(' × ')}${low.length > ranges.length ? ` × … (${low.length} dimensions)` : ''}`;
}

function valueTable({ values, labels }: Fitted): string[] {
  const seen = values.filter(({ best }) => best !== null);
  const shown = (seen.length > 0 ? seen : values).slice(0, MOST_ROWS);
  const actions = Array.from(values[0]!.mean.keys()).slice(0, MOST_ACTIONS);
  const cell = ({ mean, sd, rows }: FittedValue, action: number): string =>
    `${figure(mean[action]!)}${sd ? ` ± ${Number(sd[action]!.toPrecision(2))}` : ''}${rows[action] ? '' : '*'}`;
  const place = ({ observation }: FittedValue): string =>
    typeof observation === 'object' ? show(Array.from(observation, (x) => Number(figure(x)))) : String(observation);
  const table = [
    ['observation', ...actions.map((action) => labels.actions?.[action] ?? `action ${action}`), 'best'],
    ...shown.map((value) => [place(value), ...actions.map((action) => cell(value, action)), String(value.best ?? '')]),
  ];
  const isCut = seen.length > MOST_ROWS || values[0]!.mean.length > MOST_ACTIONS;
  return [
    formatColumns(table.map((row) => row.map(printable))),
    ...(shown.some(({ rows }) => rows.includes(0)) ? ['* No row of the log has this action here.'] : []),
    ...(isCut ? ['This is part of the table; --json prints all of it.'] : []),
  ];
}
