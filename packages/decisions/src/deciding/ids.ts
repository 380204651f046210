import { invalid, type State, type StateReader } from '@bayesgym/core';

declare const crypto: { getRandomValues(into: Uint8Array): Uint8Array };

/** Runs that have nothing pending are remembered, to tell a late reward from a stray one, up to this many. */
const RUNS_KEPT = 1000;

export function randomName(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * An id is the name of a run and a serial number. Serial numbers go on from a snapshot, so after a crash some are given
 * again; but each start takes a new random name, so a reward for a lost decision cannot reach another.
 */
export class Ids {
  /** The serial number of the next decision. */
  next = 0;
  private readonly name = randomName();
  /** Each issued the serial numbers from its `first` to the next one's. */
  private runs: { readonly name: string; readonly first: number }[] = [];

  issue(): string {
    return this.issueAs(this.name);
  }

  /** Throws unless `id` could be the next, and returns what issues it. */
  reissuer(id: string): () => string {
    const [, name, serial] = /^([0-9a-f]{16})-(\d+)$/.exec(id) ?? [];
    if (name === undefined || serial !== String(this.next)) {
      throw invalid('replay', 'the id', `that of decision ${this.next}, the next after those already here`, id);
    }
    return () => this.issueAs(name);
  }

  idOf(serial: number): string {
    return `${this.runs.findLast(({ first }) => first <= serial)?.name}-${serial}`;
  }

  /** Undefined unless it was issued. */
  serialOf(id: string): number | undefined {
    const serial = Number(id.slice(id.indexOf('-') + 1));
    const isKnown = Number.isInteger(serial) && serial >= (this.runs[0]?.first ?? 0) && serial < this.next;
    return isKnown && this.idOf(serial) === id ? serial : undefined;
  }

  save(oldestPending: number = this.next): State {
    const needed = this.runs.findLastIndex(({ first }) => first <= oldestPending);
    return { next: this.next, runs: this.runs.slice(Math.max(needed - RUNS_KEPT, 0)) };
  }

  load(saved: StateReader): void {
    this.next = saved.count('next', 2 ** 52);
    this.runs = saved.children('runs').map((run) => ({ name: run.text('name'), first: run.count('first', this.next) }));
  }

  private issueAs(name: string): string {
    if (this.runs.at(-1)?.name !== name) this.runs.push({ name, first: this.next });
    return `${name}-${this.next++}`;
  }
}
