import type { Figure } from '../../experiment.js';
import type { Estimate } from '../../statistics/intervals.js';

export interface Point extends Estimate {
  readonly x: number;
}

export interface Series {
  readonly label: string;
  readonly points: readonly Point[];
}

/** A level to compare with, such as the optimum. */
export interface Guide {
  readonly label: string;
  readonly value: number;
}

/** What a figure shows, whatever draws it. */
export interface Chart {
  readonly kind: Figure['kind'] | 'evaluation' | 'sensitivity';
  /** The heading that it stands under: an environment's label, or a topic. */
  readonly section: string;
  readonly title: string;
  /** How its lines and bands were come by. */
  readonly method: string;
  readonly xLabel: string;
  readonly yLabel: string;
  /** For values that are all positive and may span orders of magnitude. */
  readonly isLogarithmic?: boolean;
  /** The name of each x, counting from 0, where those are not amounts. */
  readonly categories?: readonly string[];
  readonly series: readonly Series[];
  /** Further results, which belong to no line. */
  readonly scatter?: readonly Point[];
  readonly guides?: readonly Guide[];
}

export function guides(levels: Readonly<Record<string, number | undefined>>): Guide[] {
  return Object.entries(levels).flatMap(([label, value]) => (value === undefined ? [] : { label, value }));
}

/** No point where the value is unknown or was never reached. */
export function pointAt(x: number, estimate: Estimate | undefined): Point[] {
  return estimate && Number.isFinite(estimate.value) ? [{ x, ...estimate }] : [];
}

const MOST_POINTS = 200;

/** Evenly spread ones, if there are too many to draw. */
export function thinned<Item>(items: readonly Item[]): Item[] {
  const stride = Math.ceil(items.length / MOST_POINTS);
  return items.filter((_, at) => at % stride === 0);
}

/** Whether x is the value of an option, and not time. */
export function isBySetting({ kind }: Chart): boolean {
  return kind === 'sweep' || kind === 'sensitivity';
}
