/** Input past one of these is refused. */
export const LIMITS = {
  /** Characters in a line, or in a CSV row that runs over several. */
  line: 1_000_000,
  /** Columns, and also numbers in one observation. */
  columns: 10_000,
  actions: 10_000,
  observationLabels: 100_000,
  masks: 1_000_000,
  /** Lines above the header that are not empty. */
  titleLines: 50,
} as const;

export const inFull = (count: number): string => count.toLocaleString('en');
