import type { Estimate } from './intervals.js';

const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const SHORT = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const PADDED = new Intl.NumberFormat('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

/** Unless all three are whole numbers, each keeps its trailing zeros. */
export function formatEstimate({ value, low, high }: Estimate, decimals?: number): string {
  const isPadded =
    low !== undefined && [value, low, high].some((number) => Number.isFinite(number) && !Number.isInteger(number));
  const format = (number: number): string =>
    decimals === undefined ? formatNumber(number, isPadded) : number.toFixed(decimals);
  if (low === undefined || high === undefined || !Number.isFinite(value)) return format(value);
  return `${format(value)} [${format(low)}, ${format(high)}]`;
}

/** Three significant digits, but whole numbers in full. */
export function formatNumber(value: number, isPadded = false): string {
  const size = Math.abs(value);
  if (value === Number.POSITIVE_INFINITY) return 'not yet';
  if (size === 0) return '0';
  if (size < 1e-4 || size >= 1e10) return value.toExponential(2).replace('e+', 'e');
  return (size >= 100 ? WHOLE : isPadded ? PADDED : SHORT).format(value);
}

export function counted(count: number, unit: string): string {
  return `${WHOLE.format(count)} ${unit}${count === 1 ? '' : 's'}`;
}

export function capitalized(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The first few names, and how many more there are. */
export function listed(names: readonly string[], most = 8): string {
  const more = names.length - most;
  return more > 1 ? `${names.slice(0, most).join(', ')} and ${WHOLE.format(more)} more` : names.join(', ');
}

/** The value of an option, much as it would be typed. */
export function formatSetting(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  return JSON.stringify(ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value).replaceAll('"', '');
}
