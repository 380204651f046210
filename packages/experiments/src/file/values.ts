import { checkKeys, type Data, type Declarations, type Option, unknownName } from '@bayesgym/core';
import type { Field } from './field.js';

/** What other tools call our keys. They are refused, so that each key has one name. */
const OUR_NAMES: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    environments: ['envs'],
    environment: ['envs'],
    tasks: ['envs'],
    algorithms: ['agents'],
    name: ['label', 'title', 'id'],
    description: ['title'],
    runs: ['seeds'],
    trials: ['samples', 'seeds'],
    params: ['options'],
    grid: ['sweep'],
    tune: ['tuning', 'sweep'],
    metric: ['maximize'],
    method: ['search'],
    interval: ['every'],
    min: ['from'],
    max: ['to'],
    log: ['scale'],
    num: ['count'],
  }),
);

function matching(given: string, valid: readonly string[]): string | undefined {
  const plain = (name: string): string => name.normalize('NFKC').toLowerCase();
  return valid.includes(given) ? given : valid.find((name) => plain(name) === plain(given));
}

/** The valid name that a field gives in any letter case. */
export function readName(field: Field, kind: string, valid: readonly string[], given = field.text(kind)): string {
  const found = matching(given, valid);
  if (found === undefined) throw field.mistake(unknownName(kind, given, valid));
  return found;
}

/** The error for a name that is not among the valid ones. */
export function unknownKey(field: Field, owner: string, name: string, valid: readonly string[], kind: string): Error {
  const ours = OUR_NAMES.get(name.toLowerCase())?.find((candidate) => valid.includes(candidate));
  // Core knows what other libraries call our options.
  if (!ours && kind === 'option') field.checking(() => checkKeys(owner, { [name]: true }, valid));
  return field.mistake(`${owner}: ${unknownName(kind, name, ours ? [ours] : valid)}`);
}

/** A value as it was written, once its declaration has accepted it. */
export function readValue(field: Field, owner: string, name: string, declared: Option): Data {
  if (declared.type === 'text') return field.text(name);
  if (declared.choices && typeof field.content === 'string') return readChoice(field, owner, name, declared);
  const data = field.data();
  field.checking(() => declared.read(owner, name, data));
  return data;
}

function readChoice(field: Field, owner: string, name: string, { choices, allowed }: Option): string {
  const given = field.content as string;
  const found = matching(given, choices!);
  if (found === undefined) throw field.mistake(`${owner}: ${unknownName(name, given, choices!)} It must be ${allowed}`);
  return found;
}

/** The plain values of a mapping. Nested ones are left to the caller. */
export function readKeys(
  field: Field,
  owner: string,
  keys: Declarations,
  required: readonly string[] = [],
): Record<string, Data> {
  const members = field.members(owner);
  const values: Record<string, Data> = {};
  for (const [name, member] of members) {
    if (!Object.hasOwn(keys, name)) throw unknownKey(member, owner, name, Object.keys(keys), 'key');
    if (keys[name]!.type !== 'nested') values[name] = readValue(member, owner, name, keys[name]!);
  }
  const missing = required.find((name) => !members.has(name));
  if (missing) throw field.mistake(`${owner}: ${missing} is required`);
  return values;
}

/** Throws if both of two keys that exclude each other are given. */
export function checkEither(field: Field, owner: string, one: string, other: string): void {
  const members = field.members(owner);
  if (members.has(one) && members.has(other))
    throw members.get(other)!.mistake(`${owner}: give ${one} or ${other}, not both`);
}
