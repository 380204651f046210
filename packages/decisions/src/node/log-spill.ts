import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Shelf } from '../logs/pages.js';

const MEMORY_BYTES = 128 * 2 ** 20;

let closer: FinalizationRegistry<number> | undefined;

/** Keeps the first pages in memory, and the rest in a private file without a name, which ends with the process. */
export class SpillingShelf implements Shelf {
  private readonly held: Float64Array[] = [];
  private readonly spilledLengths: number[] = [];
  private file: number | undefined = undefined;

  constructor(private room: number = MEMORY_BYTES) {}

  push(page: Float64Array): void {
    this.room -= page.byteLength;
    if (this.room >= 0) {
      this.held.push(page);
      return;
    }
    this.file ??= this.open();
    writeFileSync(this.file, page);
    this.spilledLengths.push(page.length);
  }

  *[Symbol.iterator](): Iterator<Float64Array> {
    yield* this.held;
    let position = 0;
    for (const length of this.spilledLengths) {
      const page = new Float64Array(length);
      if (readSync(this.file!, page, 0, page.byteLength, position) < page.byteLength) {
        throw new Error("the log's temporary file was cut short");
      }
      position += page.byteLength;
      yield page;
    }
  }

  private open(): number {
    const path = join(tmpdir(), `bayesgym-${randomUUID()}`);
    const file = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
    closer ??= new FinalizationRegistry(closeSync);
    closer.register(this, file);
    return file;
  }
}
