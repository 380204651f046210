/** Where each part of a row lies among its numbers. NaN stands for a part that is not given. The two observations follow. */
export const FIELD = {
  line: 0,
  action: 1,
  reward: 2,
  ending: 3,
  probability: 4,
  nextAction: 5,
  mask: 6,
  nextMask: 7,
  episode: 8,
  observation: 9,
} as const;

/** The bits of a row's `ending`. */
export const [TERMINATED, TRUNCATED] = [1, 2];

/** Keeps full pages of rows, and gives them back in order. An array will do. */
export interface Shelf extends Iterable<Float64Array> {
  push(page: Float64Array): unknown;
}

const PAGE_NUMBERS = 2 ** 16;

/** Rows of numbers, packed in pages so that no growth copies them. */
export class Pages {
  readonly width: number;
  page: Float64Array = new Float64Array(0);
  private used = 0;

  constructor(
    observationSize: number,
    readonly shelf: Shelf,
  ) {
    this.width = FIELD.observation + 2 * observationSize;
  }

  /** Makes room for a row in `page`, and returns where it starts. */
  addRow(): number {
    if (this.used === this.page.length) {
      this.finish();
      this.page = new Float64Array(Math.ceil(PAGE_NUMBERS / this.width) * this.width);
    }
    this.used += this.width;
    return this.used - this.width;
  }

  finish(): void {
    if (this.used > 0) this.shelf.push(this.page.subarray(0, this.used));
    this.used = 0;
  }
}
