import { markdownTable } from 'markdown-table';
import { isMet, type Row, type Target, type Unit } from './row.js';

const HEAD = ['measurement', 'small', 'usual', '10×', 'time growth', 'MB', 'peer', 'speed-up', 'target', 'met'];
const ALIGN = ['l', 'r', 'r', 'r', 'r', 'r', 'l', 'r', 'l', 'l'];
/** Less than this is lost among the compiler's own allocations. */
const LEAST_MEGABYTES = 0.5;

const digits = (value: number, most = 3): string => value.toLocaleString('en', { maximumSignificantDigits: most });

export function formatTable(suites: ReadonlyMap<string, readonly Row[]>): string {
  const lines = [...suites].flatMap(([suite, rows]) => [[`**${suite}**`], ...rows.map(cellsOf)]);
  return markdownTable([HEAD, ...lines], { align: ALIGN });
}

export function formatTally(rows: readonly Row[]): string {
  const verdicts = rows.map(verdictOf);
  const count = (verdict: boolean): number => verdicts.filter((each) => each === verdict).length;
  const unmeasured = rows.filter((row) => !('figures' in row)).length;
  return `Rows: ${rows.length}. Targets met: ${count(true)}; missed: ${count(false)}. Not measured: ${unmeasured}.`;
}

const verdictOf = (row: Row): boolean | undefined =>
  row.target && 'figures' in row ? isMet(row.target, row.figures) : undefined;

function cellsOf(row: Row): (string | undefined)[] {
  if (!('figures' in row)) {
    const why = 'failure' in row ? `FAILED: ${row.failure}` : `needs ${row.lacks}`;
    return [`${row.name} (${why.replace(/[\s|]+/g, ' ').slice(0, 120)})`];
  }
  const { name, unit, target, figures } = row;
  const { small, value, large, growth, megabytes, peer } = figures;
  const amount = (figure: number | undefined) => (figure === undefined ? undefined : `${digits(figure)} ${unit}`);
  const verdict = verdictOf(row);
  return [
    name,
    ...[small, value, large].map(amount),
    growth === undefined ? undefined : `${digits(growth, 2)}×`,
    megabytes
      ?.map((held) => (held < LEAST_MEGABYTES ? `<${LEAST_MEGABYTES}` : digits(held, held < 10 ? 2 : 3)))
      .join(' → '),
    peer && `${peer.name}: ${amount(peer.value)}`,
    peer && `${digits(peer.value / value)}×`,
    target && describe(target, unit),
    verdict === undefined ? undefined : verdict ? 'yes' : '**no**',
  ];
}

function describe(target: Target, unit: Unit): string {
  if ('under' in target) return `under ${digits(target.under)} ${unit}`;
  if ('underMegabytes' in target) return `under ${digits(target.underMegabytes)} MB`;
  return 'speedUp' in target ? `${target.speedUp}×` : `within ${target.within}×`;
}
