import { show } from '@bayesgym/core';
import { inFull, LIMITS } from './limits.js';
import type { Place } from './place.js';

const SINGLE_COLUMNS = [
  'action',
  'reward',
  'terminated',
  'truncated',
  'probability',
  'next_action',
  'mask',
  'next_mask',
  'episode',
] as const;

export const COLUMNS: readonly string[] = ['observation', 'next_observation', ...SINGLE_COLUMNS];

type Single = (typeof SINGLE_COLUMNS)[number];

/** An observation may take several columns, or none. One name also stands for `name_0`, `name_1` and so on. */
export type ColumnNames = { readonly [Name in Single]?: string } & {
  readonly observation?: string | readonly string[];
  readonly next_observation?: string | readonly string[];
};

/** The position of each column among `names`, or −1. */
export type Layout = Readonly<Record<Single, number>> & {
  readonly names: readonly string[];
  readonly observation: readonly number[];
  readonly next_observation: readonly number[];
  /** Whether the observation's columns are numbered or several, which makes it a vector. */
  readonly isVector: boolean;
  readonly ignored: readonly string[];
};

/** Names match whatever their letter case, spacing and punctuation. */
export function plainName(name: string): string {
  return String(name)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Columns that no one would mean as an observation: the index that pandas writes, and a decision's own marks. */
const BOOKKEEPING = /^(|unnamed\d+|index|id|time|timestamp)$/;
/** Columns whose being ignored would turn episodes into single steps, or join them. */
const SIGNS_OF_EPISODES = /^next|next$|^(is)?(done|terminal)s?$/;

export function findLayout(names: readonly string[], own: ColumnNames, place: Place): Layout {
  if (names.length > LIMITS.columns) throw place.lineError(`there are more than ${inFull(LIMITS.columns)} columns`);
  const header = new Header(names, place);
  const find = (column: Single): number => {
    const at = header.single(own[column] ?? column);
    const isNeeded = column === 'action' || column === 'reward' || own[column] !== undefined;
    if (at < 0 && isNeeded) throw header.lacks(own[column] ?? column, column);
    return at;
  };
  const singles = Object.fromEntries(SINGLE_COLUMNS.map((name) => [name, find(name)])) as Record<Single, number>;
  const given = [own.observation ?? 'observation'].flat();
  const observation = header.family(given);
  const next =
    own.next_observation === undefined ? header.following(given) : header.family([own.next_observation].flat());
  const ignored = header.unused().filter((name) => !BOOKKEEPING.test(plainName(name)));

  if (observation.length === 0 && given.length > 0 && (own.observation || ignored.length > 0 || next.length > 0)) {
    const unmatched = given.find((name) => header.single(name) < 0)!;
    throw header.lacks(unmatched, 'observation', ', or --column observation= if there is none');
  }
  const sign = ignored.find((name) => SIGNS_OF_EPISODES.test(plainName(name)));
  if (
    next.length === 0 &&
    observation.length > 0 &&
    (own.next_observation?.length || (sign && !own.next_observation))
  ) {
    throw header.lacks([own.next_observation ?? 'next_observation'].flat().join(), 'next_observation');
  }
  if (next.length > 0 && singles.terminated < 0) throw header.lacks('terminated', 'terminated');
  if (next.length > 0 && next.length !== observation.length) {
    throw place.lineError(`the observation has ${observation.length} columns, but the next one has ${next.length}`);
  }
  const isVector = observation.length > 1 || (observation.length === 1 && header.single(given[0]!) < 0);
  return { ...singles, names, observation, next_observation: next, isVector, ignored };
}

class Header {
  private readonly plain: string[];
  private readonly used = new Set<number>();

  constructor(
    private readonly names: readonly string[],
    private readonly place: Place,
  ) {
    this.plain = names.map(plainName);
  }

  single(name: string): number {
    const at = this.plain.indexOf(plainName(name));
    if (at < 0) return at;
    const again = this.plain.lastIndexOf(plainName(name));
    if (again > at) throw this.place.lineError(`columns ${at + 1} and ${again + 1} are both called ${show(name)}`);
    this.used.add(at);
    return at;
  }

  /** All of the named columns, or none. */
  family(names: readonly string[]): number[] {
    const listed = names.map((name) => this.single(name));
    const numbered = names.length === 1 ? this.numbered(names[0]!) : [];
    if (listed.includes(-1)) return numbered;
    if (numbered.length === 0) return listed;
    throw this.place.lineError(`there are both ${show(names[0])} and ${show(this.names[numbered[0]!])}; keep one form`);
  }

  /** The columns that follow those of an observation, by our name or by theirs with "next". */
  following(names: readonly string[]): number[] {
    const forms = [['next_observation'], names.map((name) => `next_${name}`), names.map((name) => `${name}_next`)];
    return forms.map((form) => this.family(form)).find((columns) => columns.length > 0) ?? [];
  }

  unused(): string[] {
    return this.names.filter((_, at) => !this.used.has(at));
  }

  lacks(name: string, column: string, otherwise = ''): Error {
    return this.place.lineError(
      `there is no column ${show(name)} among ${show(this.names)}; name yours with --column ${column}=NAME${otherwise}`,
    );
  }

  private numbered(name: string): number[] {
    const stem = plainName(name);
    const found = this.plain
      .map((plain, at) => ({ at, digits: plain.startsWith(stem) ? plain.slice(stem.length) : '' }))
      .filter(({ digits }) => /^\d+$/.test(digits))
      .map(({ at, digits }) => ({ at, number: Number(digits) }))
      .sort((a, b) => a.number - b.number);
    const first = found[0]?.number === 1 ? 1 : 0;
    return found.map(({ at, number }, rank) => {
      if (number !== first + rank) {
        const fault = number < first + rank ? `${number} comes twice` : `${first + rank} is missing`;
        throw this.place.lineError(`the column ${name}_${fault}`);
      }
      this.used.add(at);
      return at;
    });
  }
}
