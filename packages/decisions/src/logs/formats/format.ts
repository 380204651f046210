/** Takes a log's rows, whatever format they came in. */
export interface RowSink {
  /** Comes before the first row, and again whenever names are added at the end. */
  header(names: readonly string[]): void;
  row(cells: readonly unknown[]): void;
}

/** Turns lines into rows. */
export interface Format {
  line(text: string): void;
  end(): void;
}
