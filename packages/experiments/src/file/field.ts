import { type Data, show } from '@bayesgym/core';

type Content = string | number | boolean | null | readonly Field[] | ReadonlyMap<string, Field>;

/** A mistake that already names its file and line. */
export class FileMistake extends RangeError {}

/** A value in a file, which knows its place there. */
export class Field {
  constructor(
    readonly file: string,
    readonly line: number,
    readonly content: Content,
    /** A single value as it was written, so that the label 1.10 stays so. */
    readonly written?: string,
  ) {}

  get isList(): boolean {
    return Array.isArray(this.content);
  }

  get isMapping(): boolean {
    return this.content instanceof Map;
  }

  /** The same value, as another line gives it. */
  at(line: number): Field {
    return new Field(this.file, line, this.content, this.written);
  }

  mistake(message: string, cause?: unknown): FileMistake {
    return new FileMistake(`${this.file}:${this.line}: ${message}`, { cause });
  }

  /** Runs a check, and gives whatever it throws this place. */
  checking<Result>(check: () => Result): Result {
    try {
      return check();
    } catch (error) {
      throw error instanceof FileMistake ? error : this.mistake((error as Error).message, error);
    }
  }

  data(): Data {
    if (this.isList) return this.items().map((item) => item.data());
    if (!this.isMapping) return this.content as Data;
    return Object.fromEntries(Array.from(this.members(''), ([key, member]) => [key, member.data()]));
  }

  text(name: string): string {
    const text = this.content === null ? undefined : this.written?.trim();
    if (text) return text;
    throw this.mistake(`${name} must be text, got ${show(this.data())}`);
  }

  /** One value counts as a list of one, and nothing as an empty list. */
  items(): readonly Field[] {
    if (this.content === null) return [];
    return this.isList ? (this.content as readonly Field[]) : [this];
  }

  /** Nothing counts as an empty mapping. */
  members(name: string): ReadonlyMap<string, Field> {
    if (this.content === null) return new Map();
    if (this.isMapping) return this.content as ReadonlyMap<string, Field>;
    throw this.mistake(`${name} must be written as "name: value" pairs, got ${show(this.data())}`);
  }
}
