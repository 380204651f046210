import type { AnyFactory, Kind } from '@bayesgym/core';
import { catalogue } from '@bayesgym/experiments';
import { IS_QUICK, type Job } from '../measuring/timing.js';
import type { Unit } from '../table/row.js';

/** Work of any size. Workloads run in a browser too. */
export interface Workload {
  readonly name: string;
  readonly unit: Unit;
  readonly usual: number;
  /** How many steps or calls a job's time is shared among: by default, its size. */
  readonly count?: number;
  prepare(size: number): Job;
}

const PER_MILLISECOND: Partial<Record<Unit, number>> = { ns: 1e6, µs: 1000, ms: 1, s: 0.001 };

export const timeEach = ({ unit, count }: Workload, size: number, milliseconds: number): number =>
  (milliseconds * PER_MILLISECOND[unit]!) / (count ?? size);

/** A quick run takes only the last few. */
export const factoriesOf = (kind: Kind): AnyFactory[] =>
  catalogue.filter((factory) => factory.kind === kind).slice(IS_QUICK ? -3 : 0);

export const counted = (count: number, things: string): string => `${count.toLocaleString('en')} ${things}`;
