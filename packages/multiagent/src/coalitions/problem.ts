import { checkKeys, invalid, isList, option, type Recipe, show } from '@bayesgym/core';
import { checkChances } from '@bayesgym/planning';
import { checkEnumerable, listCoalitions } from './enumeration.js';

export interface CoalitionProblemDefinition {
  readonly name: string;
  /** The true type of each agent. An agent knows only its own. */
  readonly types: readonly number[];
  /** The chance of each type, as every agent believes it of every other at first. */
  readonly prior: readonly number[];
  /** How many actions a coalition chooses from. */
  readonly actions: number;
  /** The most members that a coalition may have; by default, everyone. */
  readonly maxSize?: number;
  /** What each outcome pays the coalition. `members` is in increasing order. */
  rewards(action: number, members: readonly number[]): readonly number[];
  /** The chance of each outcome, if the members have these types. */
  chances(action: number, types: readonly number[], members: readonly number[]): readonly number[];
}

/**
 * One action of one coalition. A "cast" numbers the members' types: they are its digits, the first member's lowest.
 */
export interface Venture {
  readonly rewards: Float64Array;
  /** By cast, and then by outcome. */
  readonly chances: Float64Array;
  /** The expected reward, by cast. */
  readonly values: Float64Array;
  /** Whether the outcome says anything about the types. */
  readonly isInformative: boolean;
}

export interface Coalition {
  readonly members: readonly number[];
  /** Bit i is set if agent i is a member. */
  readonly bits: number;
  /** By action. */
  readonly ventures: readonly Venture[];
}

/** A problem with all its coalitions listed and their rules tabulated. */
export interface CoalitionProblem {
  readonly name: string;
  readonly types: readonly number[];
  readonly prior: readonly number[];
  readonly actions: number;
  readonly maxSize: number;
  /** From small to large, so that coalition i is agent i alone. */
  readonly coalitions: readonly Coalition[];
  /** What snapshots know the problem by. */
  readonly recipe: Recipe;
}

const count = option.integer({ min: 1, description: 'How many.' });

/** Checks a problem and tabulates it. One that is too large to enumerate is refused before any rule is called. */
export function defineCoalitionProblem(definition: CoalitionProblemDefinition): CoalitionProblem {
  const owner = 'defineCoalitionProblem';
  checkKeys(owner, definition, ['name', 'types', 'prior', 'actions', 'maxSize', 'rewards', 'chances']);
  const { name } = definition;
  if (typeof name !== 'string') throw invalid(owner, 'name', 'text', name);
  const prior = readChances(name, 'prior', definition.prior);
  if (prior.includes(0)) throw invalid(name, 'prior', 'above 0 for every type', prior);
  const types = isList(definition.types) ? Array.from(definition.types) : [];
  if (types.length < 2 || !types.every((type) => Number.isInteger(type) && type >= 0 && type < prior.length)) {
    throw invalid(name, 'types', `a list of two or more integers from 0 to ${prior.length - 1}`, definition.types);
  }
  const actions = count.read(name, 'actions', definition.actions);
  const maxSize = Math.min(count.read(name, 'maxSize', definition.maxSize ?? types.length), types.length);
  for (const key of ['rewards', 'chances'] as const) {
    if (typeof definition[key] !== 'function') throw invalid(name, key, 'a function', definition[key]);
  }
  checkEnumerable(name, { agents: types.length, types: prior.length, actions, maxSize });

  const coalitions = listCoalitions(types.length, maxSize).map((members) => ({
    members,
    bits: bitsOf(members),
    ventures: Array.from({ length: actions }, (_, action) => tabulate(definition, members, action)),
  }));
  const recipe = { id: name, options: { types, prior, actions, maxSize, checksum: checksum(coalitions) } };
  return { name, types, prior, actions, maxSize, coalitions, recipe };
}

export function bitsOf(members: readonly number[]): number {
  return members.reduce((bits, member) => bits | (1 << member), 0);
}

function tabulate(definition: CoalitionProblemDefinition, members: readonly number[], action: number): Venture {
  const { name, prior } = definition;
  const given = definition.rewards(action, members);
  if (!isList(given) || given.length === 0 || !Array.from(given).every(Number.isFinite)) {
    throw invalid(name, `rewards(${action}, ${show(members)})`, 'a list of finite numbers, one per outcome', given);
  }
  const rewards = Float64Array.from(given);
  const values = new Float64Array(prior.length ** members.length);
  const chances = new Float64Array(values.length * rewards.length);
  for (let cast = 0; cast < values.length; cast++) {
    const types = members.map((_, place) => Math.floor(cast / prior.length ** place) % prior.length);
    const call = `chances(${action}, [${types.join(', ')}], [${members.join(', ')}])`;
    const row = readChances(name, call, definition.chances(action, types, members));
    if (row.length !== rewards.length) throw invalid(name, call, `${rewards.length} numbers, like the rewards`, row);
    chances.set(row, cast * rewards.length);
    values[cast] = row.reduce((sum, chance, outcome) => sum + chance * rewards[outcome]!, 0);
    // Members bargain for larger shares, which makes no sense of a loss.
    if (values[cast]! < 0) throw invalid(name, `the expected reward under ${call}`, '>= 0', values[cast]);
  }
  const isInformative = chances.some((chance, at) => chance !== chances[at % rewards.length]);
  return { rewards, chances, values, isInformative };
}

function readChances(owner: string, name: string, given: unknown): number[] {
  const chances = isList(given) ? (Array.from(given) as number[]) : [];
  checkChances(owner, name, chances);
  return chances;
}

/** Changes with any entry of the tables, so that a snapshot is not restored into other rules. */
function checksum(coalitions: readonly Coalition[]): number {
  let sum = 0;
  for (const { rewards, chances } of coalitions.flatMap(({ ventures }) => ventures)) {
    for (const table of [rewards, chances]) {
      for (const word of new Int32Array(table.buffer)) sum = (Math.imul(sum, 31) + word) | 0;
    }
  }
  return sum;
}
