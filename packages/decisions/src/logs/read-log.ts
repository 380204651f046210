import { invalid } from '@bayesgym/core';
import { CsvFormat } from './formats/csv.js';
import type { Format } from './formats/format.js';
import { JsonLinesFormat } from './formats/json-lines.js';
import { LineSplitter } from './formats/lines.js';
import type { Log } from './log.js';
import { type LogOptions, type Settings, toSettings } from './options.js';
import type { Shelf } from './pages.js';
import { LogError, Place } from './place.js';
import { RowReader } from './row-reader.js';
import { NumberReader } from './values/numbers.js';

/** Reads CSV or JSON Lines, from one text or from its pieces. */
export function readLog(text: string | Iterable<string>, options: LogOptions = {}): Log {
  const reader = new LogReader(options, []);
  for (const piece of typeof text === 'string' ? [text] : text) reader.write(piece);
  return reader.end();
}

/** The same, from pieces of text as they arrive. */
export async function readLogStream(pieces: AsyncIterable<string>, options: LogOptions = {}): Promise<Log> {
  const reader = new LogReader(options, []);
  for await (const piece of pieces) reader.write(piece);
  return reader.end();
}

/** Text → lines → cells → numbers, in one pass that keeps no text. */
export class LogReader {
  private readonly settings: Settings;
  private readonly place: Place;
  private readonly numbers: NumberReader;
  private readonly lines: LineSplitter;
  private format: Format | undefined = undefined;
  private rows: RowReader | undefined = undefined;

  constructor(
    options: LogOptions,
    private readonly shelf: Shelf,
  ) {
    this.settings = toSettings(options);
    this.place = new Place(this.settings.name);
    this.numbers = new NumberReader(this.place, this.settings.decimal);
    this.lines = new LineSplitter(this.place, (line) => {
      this.format ??= this.formatOf(line);
      this.format?.line(line);
    });
  }

  write(piece: string): void {
    if (typeof piece !== 'string') throw invalid('readLog', 'the log', 'text; decode bytes first', piece);
    this.lines.write(piece);
  }

  end(): Log {
    this.lines.end();
    const { format, rows } = this;
    if (!format || !rows) throw new LogError(this.settings.name, 'it is empty');
    format.end();
    if (format instanceof CsvFormat && format.delimiter === ';') this.numbers.customary = 'comma';
    return rows.finish();
  }

  /** The first line that is not blank shows the format. */
  private formatOf(line: string): Format | undefined {
    const { settings, numbers, place } = this;
    if (line.trim() === '') return undefined;
    if (/^\s*\[\s*(\{|$)/.test(line))
      throw place.lineError('this is a JSON list; write one object a line (JSON Lines)');
    const isJson = line.trimStart().startsWith('{');
    this.rows = new RowReader(settings, numbers, place, this.shelf, !isJson);
    return isJson ? new JsonLinesFormat(this.rows, place) : new CsvFormat(this.rows, place, settings.columns);
  }
}
