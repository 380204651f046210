import { extent, nice, pairs, range, sort, ticks } from 'd3-array';
import type { Estimate } from '../../statistics/intervals.js';
import { type Chart, isBySetting } from '../charts/chart.js';

export interface Axis {
  readonly type: 'linear' | 'log';
  readonly domain: readonly [number, number];
  readonly ticks: readonly number[];
}

/** Round ends and ticks that cover the values. */
export function linearAxis(values: readonly number[], count = 6): Axis {
  const [least = 0, most = 1] = extent(values.filter(Number.isFinite));
  const isFlat = most - least <= 1e-7 * Math.abs(most);
  const slack = isFlat ? Math.abs(most) / 10 || 1 : 0;
  const domain = nice(least - slack, most + slack, 2 * count);
  return { type: 'linear', domain, ticks: ticks(...domain, count) };
}

/** For positive values. Ticks are at 1, 2 and 5 times the powers of ten, or at fewer where those would crowd. */
function logarithmicAxis(values: readonly number[]): Axis {
  const [least = 1, most = 1] = extent(values);
  const domain = [least / 1.2, most * 1.2] as const;
  const [first, last] = [Math.floor(Math.log10(domain[0])), Math.ceil(Math.log10(domain[1]))];
  const decades = Math.log10(domain[1] / domain[0]);
  const multiples = decades > 3 ? [1] : decades > 1.3 ? [1, 2, 5] : [1, 2, 3, 5, 7];
  const all = range(first, last + 1, Math.ceil(decades / 7)).flatMap((power) =>
    multiples.map((by) => Number(`${by}e${power}`)),
  );
  return { type: 'log', domain, ticks: all.filter((tick) => tick >= domain[0] && tick <= domain[1]) };
}

/** Whether all are positive, and the largest at least `ratio` times the smallest. */
function spans(values: readonly number[], ratio: number): boolean {
  const [least = 0, most = 0] = extent(values);
  return least > 0 && most >= ratio * least;
}

export function xAxis(chart: Chart): Axis {
  const { series, categories } = chart;
  if (categories) return { type: 'linear', domain: [-0.5, categories.length - 0.5], ticks: range(categories.length) };
  const values = series.flatMap(({ points }) => points.map(({ x }) => x));
  if (!isBySetting(chart)) return tightAxis([0, ...values]);
  const axis = spans(values, 30) ? logarithmicAxis(values) : tightAxis(values);
  // A few settings are themselves the ticks, if their numbers have room.
  const settings = sort(new Set(values));
  const place = axis.type === 'log' ? Math.log : Number;
  const room = (place(axis.domain[1]) - place(axis.domain[0])) / 9;
  const haveRoom = pairs(settings).every(([one, next]) => place(next) - place(one) >= room);
  return haveRoom && settings.every((setting) => String(setting).length <= 6) ? { ...axis, ticks: settings } : axis;
}

/** From the least value to the greatest. Whole numbers get whole ticks. */
function tightAxis(values: readonly number[]): Axis {
  const [least = 0, most = 1] = extent(values);
  const axis = linearAxis([least, most], 5);
  const domain = most > least ? ([least, most] as const) : axis.domain;
  const isTick = (tick: number): boolean =>
    tick >= domain[0] && tick <= domain[1] && (Number.isInteger(tick) || !values.every(Number.isInteger));
  return { ...axis, domain, ticks: axis.ticks.filter(isTick) };
}

/** With few seeds an interval can be vast, so bands may widen the range only so far, and are cut off there. */
export function yAxis({ series, scatter = [], guides = [], isLogarithmic }: Chart): Axis {
  const points = series.flatMap((own) => own.points);
  const values = [...points, ...scatter, ...guides].map(({ value }) => value);
  if (isLogarithmic && spans(values, 3)) return logarithmicAxis(values);
  const [least = 0, most = 0] = extent(values);
  const reach = (most - least) / 2 || Number.POSITIVE_INFINITY;
  const ends = points.flatMap(({ value, low = value, high = value }) => [
    Math.max(low, least - reach),
    Math.min(high, most + reach),
  ]);
  return linearAxis([...values, ...ends]);
}

/** Reads one end of an interval, cut off where the axis ends. */
export function endWithin(end: 'low' | 'high', { domain: [least, most] }: Axis): (estimate: Estimate) => number {
  return (estimate) => Math.min(Math.max(estimate[end] ?? estimate.value, least), most);
}
