import Papa from 'papaparse';
import { type ColumnNames, plainName } from '../columns.js';
import { inFull, LIMITS } from '../limits.js';
import type { Place } from '../place.js';
import type { Format, RowSink } from './format.js';

const DELIMITERS = [',', ';', '\t', '|'];

const isBlank = (cell: string): boolean => cell.trim() === '';

/** The header is the first line that names the action and the reward, and it shows the delimiter. */
export class CsvFormat implements Format {
  delimiter = '';
  private parser!: Papa.Parser;
  private headerText = '';
  private width = 0;
  private readonly wanted: string[];
  private titleLines = 0;
  /** The line most like a header so far, to say what it lacks if no better one comes. */
  private likeliest = { names: [] as string[], line: 0, score: 0 };
  /** A row whose quoted cell runs on over the next line. */
  private open: { text: string; line: number } | undefined = undefined;

  constructor(
    private readonly sink: RowSink,
    private readonly place: Place,
    { action = 'action', reward = 'reward' }: ColumnNames,
  ) {
    this.wanted = [action, reward].map(plainName);
  }

  line(text: string): void {
    if (this.delimiter === '') this.seekHeader(text);
    else if (this.open || text.includes('"')) this.quotedLine(text);
    else if (text !== this.headerText) this.row(text.split(this.delimiter));
  }

  end(): void {
    if (this.open) throw this.place.lineError('a quote is opened here and never closed', this.open.line);
    if (this.delimiter !== '' || this.likeliest.line === 0) return;
    this.place.line = this.likeliest.line;
    this.sink.header(this.likeliest.names);
  }

  private seekHeader(text: string): void {
    if (isBlank(text)) return;
    if (/^\s*\{\s*"/.test(text)) throw this.place.lineError('JSON Lines start here; remove the lines above');
    for (const delimiter of DELIMITERS) {
      this.parser = new Papa.Parser({ delimiter, newline: '\n' });
      const names = this.parse(text, delimiter).cells.map((name) => name.trim());
      const plain = names.map(plainName);
      const matches = this.wanted.filter((name) => plain.includes(name)).length;
      if (matches === this.wanted.length) {
        [this.delimiter, this.headerText, this.width] = [
          delimiter,
          text,
          names.findLastIndex((name) => name !== '') + 1,
        ];
        this.sink.header(names);
        return;
      }
      const score = matches * LIMITS.line + names.length;
      if (score > this.likeliest.score) this.likeliest = { names, line: this.place.line, score };
    }
    if (++this.titleLines > LIMITS.titleLines) this.end();
  }

  private quotedLine(line: string): void {
    const { open, place } = this;
    const text = open ? `${open.text}\n${line}` : line;
    const row = { text, line: open?.line ?? place.line };
    if (text.length > LIMITS.line) {
      throw place.lineError(`a quote opened here is not closed within ${inFull(LIMITS.line)} characters`, row.line);
    }
    this.open = row;
    // Only a lone quote can close the cell, so a long one is not parsed again at every line.
    if (open && !line.replaceAll('""', '').includes('"')) return;
    const { cells, fault } = this.parse(text, this.delimiter);
    if (fault === 'MissingQuotes') return;
    this.open = undefined;
    place.line = row.line;
    if (fault) throw place.lineError('a quoted cell has text after its closing quote, or is never closed');
    if (text !== this.headerText) this.row(cells);
  }

  private parse(text: string, delimiter: string): { cells: string[]; fault?: string } {
    const parse = (row: string): Papa.ParseResult<string[]> => this.parser.parse(row.trimEnd(), 0, false);
    let { data, errors } = parse(text);
    // A quote opens a cell only as its first character, but people type a space after the delimiter.
    if (data[0]?.some((cell) => cell[0] === ' ' && cell.trimStart()[0] === '"')) {
      ({ data, errors } = parse(text.replace(new RegExp(`(^|[${delimiter}]) +"`, 'g'), '$1"')));
    }
    return { cells: data[0] ?? [], fault: errors[0]?.code };
  }

  private row(cells: string[]): void {
    if (cells.every(isBlank)) return;
    if (cells.length > this.width && !cells.slice(this.width).every(isBlank)) {
      throw this.misfit(
        cells,
        this.delimiter === ',' ? 'a number or list with a comma in it needs quotes' : 'name each column',
      );
    }
    this.sink.row(cells);
    // The row may have lost any of its cells, and the rest have then moved up.
    if (cells.length < this.width) throw this.misfit(cells, 'an empty cell needs its delimiter too');
  }

  private misfit(cells: string[], advice: string): Error {
    return this.place.lineError(`the row has ${cells.length} cells, but the header has ${this.width}; ${advice}`);
  }
}
