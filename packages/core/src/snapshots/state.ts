import { invalid, isRecord } from '../messages/show.js';

/** Plain data, which is all that a snapshot holds. */
export type Data =
  undefined | boolean | number | string | Float64Array | Int32Array | Uint8Array | readonly Data[] | State;
export type State = { readonly [name: string]: Data };

/** Several times as fast as `every`, which counts for a large snapshot. */
function allFinite(numbers: Float64Array): boolean {
  for (let at = 0; at < numbers.length; at++) if (!Number.isFinite(numbers[at])) return false;
  return true;
}

/** Reads saved state, and refuses any field that is missing or has the wrong type or length. */
export class StateReader {
  private readonly fields: Record<string, unknown>;

  constructor(
    state: unknown,
    private readonly path: string = 'state',
  ) {
    if (!isRecord(state)) throw invalid('snapshot', path, 'an object', state);
    this.fields = state;
  }

  has(name: string): boolean {
    return this.fields[name] !== undefined;
  }

  child(name: string): StateReader {
    return new StateReader(this.fields[name], `${this.path}.${name}`);
  }

  /** Each entry of a list of objects. */
  children(name: string): StateReader[] {
    const entries = this.read<unknown[]>(name, 'a list', Array.isArray);
    return entries.map((entry, at) => new StateReader(entry, `${this.path}.${name}[${at}]`));
  }

  text(name: string): string {
    return this.read(name, 'text', (value) => typeof value === 'string');
  }

  flag(name: string): boolean {
    return this.read(name, 'true or false', (value) => typeof value === 'boolean');
  }

  number(name: string, min?: number): number {
    const allowed = min === undefined ? 'a finite number' : `a finite number >= ${min}`;
    return this.read(name, allowed, (value) => Number.isFinite(value) && !(Number(value) < min!));
  }

  /** A whole number from 0 to `max`. */
  count(name: string, max: number = Number.MAX_SAFE_INTEGER): number {
    const fits = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= max;
    return this.read(name, `an integer from 0 to ${max}`, fits);
  }

  numbers(name: string, length?: number): Float64Array {
    const fits = (value: unknown): boolean =>
      value instanceof Float64Array && value.length === (length ?? value.length) && allFinite(value);
    return this.read(name, `${length ?? 'a list of'} finite numbers`, fits);
  }

  /** The snapshot of something that this one holds. */
  bytes(name: string): Uint8Array {
    return this.read(name, 'bytes', (value) => value instanceof Uint8Array);
  }

  /** Integers from 0 to `limit`, which is excluded. */
  indices(name: string, limit: number, length?: number): Int32Array {
    const fits = (value: unknown): boolean =>
      value instanceof Int32Array &&
      value.length === (length ?? value.length) &&
      value.every((index) => index >= 0 && index < limit);
    return this.read(name, `${length ?? 'a list of'} integers below ${limit}`, fits);
  }

  private read<T>(name: string, allowed: string, fits: (value: unknown) => boolean): T {
    const value = this.fields[name];
    if (!fits(value)) throw invalid('snapshot', `${this.path}.${name}`, allowed, value);
    return value as T;
  }
}
