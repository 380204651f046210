import {
  describeOmissions,
  describeProgress,
  describeRuns,
  type ResultTable,
  reportSections,
  rowText,
  type Section,
  type Summary,
  shortened,
} from '@bayesgym/experiments';
import { formatChart } from './curves.js';
import { formatColumns, printable, wrapText } from './tables.js';

const MOST_FAILURE_LINES = 20;
const MOST_CANDIDATES = 5;

export function formatSummary(summary: Summary, files: readonly string[]): string {
  return `${formatResults(summary)}\n\n${formatWritten(files)}\n`;
}

export function formatWritten(files: readonly string[]): string {
  return ['Wrote', ...files].join('\n  ');
}

/** The main tables and curves of the page. Those over all environments come last, where the eye is. */
export function formatResults(summary: Summary): string {
  const sections = reportSections(summary).map((section) => ({
    ...section,
    tables: section.tables.filter(({ kind }) => kind !== 'comparison'),
  }));
  const isOverview = ({ tables }: Section): number => Number(tables[0]?.kind === 'overview');
  const shown = sections
    .filter(({ tables }) => tables.length > 0)
    .sort((one, other) => isOverview(one) - isOverview(other));
  const tables = shown.flatMap((section) => section.tables).filter(({ kind }) => kind !== 'tuning');
  const closing = [
    [describeRuns(summary), ...methodsOf(tables)].join(' '),
    describeOmissions(summary),
    describeProgress(summary),
  ];
  return [
    printable(summary.experiment.title),
    ...shown.flatMap(formatSection),
    ...closing.flatMap((words) => (words?.trim() ? wrapText(words) : [])),
  ].join('\n\n');
}

/** Of the sentences that start alike, only the fullest. */
function methodsOf(tables: readonly ResultTable[]): string[] {
  const fullest = new Map<string, string>();
  for (const sentence of tables.flatMap(({ method }) => method.split(/(?<=\.) /))) {
    const start = sentence.split(/[,;.]| reaches | falls to /)[0]!;
    if (sentence.length > (fullest.get(start)?.length ?? 0)) fullest.set(start, sentence);
  }
  return [...fullest.values()];
}

function formatSection({ heading, tables, charts }: Section): string[] {
  // A chart of single points says nothing that the table does not.
  const drawn = charts.filter(
    ({ kind, series }) => kind !== 'sensitivity' && series.some(({ points }) => points.length > 1),
  );
  return [`== ${printable(heading)} ==`, ...drawn.map(formatChart), ...tables.flatMap(formatTable)];
}

function formatTable(whole: ResultTable): string[] {
  const isTuning = whole.kind === 'tuning' && whole.rows.length > MOST_CANDIDATES;
  const { table, omission } = shortened(isTuning ? { ...whole, rows: whole.rows.slice(0, MOST_CANDIDATES) } : whole);
  const { kind, columns, rows, remarks = [], disagreements = [] } = table;
  const title = printable(table.title) + (isTuning ? `: the best ${MOST_CANDIDATES} of ${whole.rows.length}` : '');
  const grid = formatColumns([columns, ...rows.map((row) => rowText(row, table))].map((row) => row.map(printable)));
  return [
    kind === 'results' ? grid : `${title}\n${grid}`,
    ...[...(omission ? [omission] : []), ...remarks].map(wrapText),
    ...(disagreements.length > 0
      ? [['Where we disagree with the paper:', ...disagreements.map(printable)].join('\n  ')]
      : []),
  ];
}

/** One line for each agent and environment that had failures; empty if none had. */
export function formatFailures({ cells }: Summary): string {
  const failed = cells.filter(({ failures }) => failures.length > 0);
  const lines = failed.slice(0, MOST_FAILURE_LINES).map(({ env, agent, failures, runs }) => {
    const { seed, error } = failures[0]!;
    return `${failures.length} of ${failures.length + runs} runs of ${agent} on ${env} failed; seed ${seed}: ${error}`;
  });
  if (failed.length > lines.length) lines.push(`runs also failed in ${failed.length - lines.length} more settings`);
  return lines.map((line) => `bayesgym: ${printable(line)}\n`).join('');
}
