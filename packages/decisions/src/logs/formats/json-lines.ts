import { isRecord, show } from '@bayesgym/core';
import { plainName } from '../columns.js';
import type { Place } from '../place.js';
import type { Format, RowSink } from './format.js';

/** Objects nested deeper are left as values, which no column takes. */
const DEEPEST = 4;

/** One object a line. Each key is a column, and `{ "a": { "b": 1 } }` has the column `a.b`. */
export class JsonLinesFormat implements Format {
  private readonly names: string[] = [];
  private readonly byKey = new Map<string, number>();
  private readonly byPlainName = new Map<string, number>();

  constructor(
    private readonly sink: RowSink,
    private readonly place: Place,
  ) {}

  line(text: string): void {
    if (text.trim() === '') return;
    const known = this.names.length;
    const cells: unknown[] = new Array(known);
    this.spread(this.parse(text), '', 0, cells);
    if (this.names.length > known || known === 0) this.sink.header([...this.names]);
    this.sink.row(cells);
  }

  end(): void {}

  private parse(text: string): Record<string, unknown> {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch (error) {
      // Python writes these three, which JSON does not have. As texts, they are refused with their column.
      const quoted = text.replace(/(?<=[:,[] ?)(NaN|-?Infinity)(?= ?[,\]}])/g, '"$1"');
      if (quoted !== text) return this.parse(quoted);
      throw this.place.lineError(`each line must be one whole JSON object (${(error as Error).message})`);
    }
    if (isRecord(value)) return value;
    throw this.place.lineError(`each line must be one JSON object, got ${show(value)}`);
  }

  private spread(record: Record<string, unknown>, prefix: string, depth: number, cells: unknown[]): void {
    for (const key in record) {
      const value = record[key];
      if (isRecord(value) && depth < DEEPEST) {
        this.spread(value, `${prefix}${key}.`, depth + 1, cells);
        continue;
      }
      const at = this.byKey.get(prefix + key) ?? this.addKey(prefix + key);
      if (cells[at] !== undefined && cells[at] !== value) cells[at] = { ambiguous: [cells[at], value] };
      else cells[at] = value;
    }
  }

  private addKey(key: string): number {
    const at = this.byPlainName.get(plainName(key)) ?? this.names.push(key) - 1;
    this.byPlainName.set(plainName(key), at);
    this.byKey.set(key, at);
    return at;
  }
}
