import { closeSync, existsSync, fsyncSync, openSync, readSync, truncateSync, writeFileSync } from 'node:fs';
import type { Outcome, Run } from '../../running/job.js';
import { fromExactJson, toExactJson } from './exact-json.js';

const NEWLINE = 10;

/** Where a job's outcome stands in the journal. */
export interface Entry {
  readonly start: number;
  readonly length: number;
  readonly error?: string;
}

/** An outcome as it is stored, and as it travels from a thread or another machine. */
export function toLine(cell: string, outcome: Outcome): string {
  return toExactJson({ cell, ...outcome });
}

/** What a line says of itself; undefined if it is damaged. */
export function readHead(line: string): { cell: string; seed: number; error?: string } | undefined {
  try {
    const { cell, seed, error } = JSON.parse(line);
    return typeof cell === 'string' && typeof seed === 'number' ? { cell, seed, error } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A file with a line for each job, in the order in which they ended. It only ever grows, so a crash can harm nothing
 * but lines being written; their jobs count as not run.
 */
export class Journal {
  private readonly cells = new Map<string, Map<number, Entry>>();
  private size = 0;
  private appending: number | undefined;

  constructor(private readonly path: string) {
    if (existsSync(path)) for (const line of linesOf(path)) this.note(line.toString(), line.length);
  }

  /** A job that failed may have been run again, and its latest line counts. */
  find(cell: string, seed: number): Entry | undefined {
    return this.cells.get(cell)?.get(seed);
  }

  /** Whether the job ended, and did not fail. */
  hasRun(cell: string, seed: number): boolean {
    const entry = this.find(cell, seed);
    return entry !== undefined && entry.error === undefined;
  }

  /** Only for the holder of the folder's lock. */
  append(line: string): void {
    if (this.appending === undefined) {
      // Drops a last line that was left unfinished.
      if (existsSync(this.path)) truncateSync(this.path, this.size);
      this.appending = openSync(this.path, 'a');
    }
    const bytes = Buffer.from(`${line}\n`);
    writeFileSync(this.appending, bytes);
    this.note(line, bytes.length - 1);
  }

  /** Ends appending; reading may go on. */
  close(): void {
    const file = this.appending;
    if (file === undefined) return;
    this.appending = undefined;
    try {
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
  }

  *read(entries: readonly Entry[]): Generator<Run> {
    let bytes = Buffer.alloc(0);
    // The file is not kept open between runs, since a reader may drop the iterator half-way.
    for (const { start, length } of entries) {
      if (bytes.length < length) bytes = Buffer.allocUnsafeSlow(2 * length);
      const file = openSync(this.path, 'r');
      try {
        readSync(file, bytes, 0, length, start);
      } finally {
        closeSync(file);
      }
      const { cell: _, ...run } = fromExactJson(bytes.toString('utf8', 0, length)) as Run & { cell: string };
      yield run;
    }
  }

  private note(line: string, length: number): void {
    const head = readHead(line);
    if (head) {
      const seeds = this.cells.get(head.cell) ?? new Map<number, Entry>();
      this.cells.set(head.cell, seeds.set(head.seed, { start: this.size, length, error: head.error }));
    }
    this.size += length + 1;
  }
}

/** The finished lines, as bytes, since their lengths must be exact even where they are damaged. */
function* linesOf(path: string): Iterable<Buffer> {
  const file = openSync(path, 'r');
  try {
    for (let start = 0, buffer = Buffer.allocUnsafe(1 << 20); ; ) {
      const bytes = buffer.subarray(0, readSync(file, buffer, 0, buffer.length, start));
      let from = 0;
      for (let end = bytes.indexOf(NEWLINE); end >= 0; from = end + 1, end = bytes.indexOf(NEWLINE, from)) {
        yield bytes.subarray(from, end);
      }
      if (bytes.length < buffer.length) return;
      if (from === 0) buffer = Buffer.allocUnsafe(2 * buffer.length);
      start += from;
    }
  } finally {
    closeSync(file);
  }
}
