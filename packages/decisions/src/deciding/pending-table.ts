import { invalid, type Mask, type PointLike, type Space, type State, type StateReader } from '@bayesgym/core';
import { type Pending, PROBABILITY, RowLayout, SERIAL, TIME } from './rows.js';

/** A page starts small, and doubles up to this many numbers. */
const PAGE_NUMBERS = 2 ** 15;

/** Rows in order of serial number, from `start` to `end`. A removed one stays for a while, with a probability of 0. */
interface Page {
  rows: Float64Array;
  start: number;
  end: number;
  live: number;
}

/** The last of `count` ascending keys that is at most `wanted`, or else 0. */
function bisect(count: number, key: (index: number) => number, wanted: number): number {
  let [low, high] = [0, count];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (key(middle) <= wanted) low = middle;
    else high = middle;
  }
  return low;
}

/** The pending decisions, oldest first. Each takes one row of a typed array, and no object or index entry. */
export class PendingTable {
  size = 0;
  private pages: Page[] = [];
  private layout: RowLayout;

  constructor(
    private readonly space: Space,
    actions: number,
  ) {
    this.layout = new RowLayout(space, actions);
  }

  get oldestSerial(): number | undefined {
    return this.pages[0]?.rows[this.pages[0].start + SERIAL];
  }

  get oldestTime(): number {
    return this.pages[0]?.rows[this.pages[0].start + TIME] ?? Number.POSITIVE_INFINITY;
  }

  /** Makes room for the masks of more actions. */
  allowActions(actions: number): void {
    if (actions <= this.layout.actions) return;
    const layout = new RowLayout(this.space, actions);
    if (layout.width > this.layout.width) for (const page of this.pages) this.repack(page, layout.width);
    this.layout = layout;
  }

  /** Its serial number must be the highest so far. */
  add(decision: Pending<PointLike, Mask>): void {
    const { width } = this.layout;
    let page = this.pages.at(-1);
    if (!page || (page.end === page.rows.length && page.end >= PAGE_NUMBERS)) {
      page = { rows: new Float64Array(page?.end ?? width), start: 0, end: 0, live: 0 };
      this.pages.push(page);
    } else if (page.end === page.rows.length) {
      const larger = new Float64Array(Math.min(2 * page.end, Math.ceil(PAGE_NUMBERS / width) * width));
      larger.set(page.rows);
      page.rows = larger;
    }
    this.layout.write(page.rows, page.end, decision);
    page.end += width;
    page.live++;
    this.size++;
  }

  get(serial: number): Pending | undefined {
    const found = this.find(serial);
    return found && this.layout.read(found.page.rows, found.at);
  }

  remove(serial: number): void {
    const { page, index, at } = this.find(serial)!;
    const { width } = this.layout;
    page.rows[at + PROBABILITY] = 0;
    this.size--;
    if (--page.live === 0) this.pages.splice(index, 1);
    else if (2 * page.live * width < page.end) this.repack(page, width);
    else while (page.rows[page.start + PROBABILITY] === 0) page.start += width;
  }

  /** Holds views of the table itself, so it must be written out at once. */
  save(): State {
    const { width, actions } = this.layout;
    for (const page of this.pages) if (page.live * width < page.end) this.repack(page, width);
    return { actions, pages: this.pages.map(({ rows, end }) => ({ rows: rows.subarray(0, end) })) };
  }

  /** All serial numbers must be below `next`. */
  load(saved: StateReader, next: number): void {
    const { actions } = this.layout;
    this.layout = new RowLayout(this.space, saved.count('actions', actions));
    const { width } = this.layout;
    let latest = -1;
    for (const page of saved.children('pages')) {
      const rows = page.numbers('rows');
      const live = rows.length / width;
      if (!Number.isInteger(live) || live === 0) throw invalid('snapshot', 'a page', `rows of ${width} numbers`, rows);
      for (let at = 0; at < rows.length; at += width) {
        const serial = rows[at + SERIAL]!;
        if (!(Number.isInteger(serial) && serial > latest && serial < next)) {
          throw invalid('snapshot', 'a serial number', `an integer between ${latest} and ${next}`, serial);
        }
        latest = serial;
        this.layout.check(rows, at);
      }
      this.pages.push({ rows, start: 0, end: rows.length, live });
      this.size += live;
    }
    this.allowActions(actions);
  }

  private find(serial: number): { page: Page; index: number; at: number } | undefined {
    const { pages } = this;
    const { width } = this.layout;
    const index = bisect(pages.length, (page) => pages[page]!.rows[SERIAL]!, serial);
    const page = pages[index];
    if (!page) return undefined;
    const { rows } = page;
    const at = width * bisect(page.end / width, (row) => rows[row * width + SERIAL]!, serial);
    return rows[at + SERIAL] === serial && rows[at + PROBABILITY] !== 0 ? { page, index, at } : undefined;
  }

  /** Keeps only the rows that are not removed, padded with zeros to `newWidth`. */
  private repack(page: Page, newWidth: number): void {
    const { width } = this.layout;
    const rows = new Float64Array(page.live * newWidth);
    for (let from = page.start, to = 0; from < page.end; from += width) {
      if (page.rows[from + PROBABILITY] === 0) continue;
      for (let i = 0; i < width; i++) rows[to + i] = page.rows[from + i]!;
      to += newWidth;
    }
    Object.assign(page, { rows, start: 0, end: rows.length });
  }
}
