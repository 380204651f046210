import {
  type AnyFactory,
  type Data,
  type Declarations,
  type Described,
  type Kind,
  type Option,
  type PartOption,
  type Recipe,
  type State,
  show,
} from '@bayesgym/core';
import { wrappers } from '@bayesgym/envs';
import { isModulePath, SUPPLIED } from '../catalogue.js';
import type { Protocol } from '../protocols/protocol.js';
import { Field } from './field.js';
import { recipeKeys } from './keys.js';
import { readName, readValue, unknownKey } from './values.js';

/** A factory, or a module that is not loaded yet. One that declares nothing is offered any option. */
export type Maker = Described & { readonly takesAnyOption?: boolean };

/** A module or a Python environment that a file names. */
export interface Needed {
  readonly kind: Kind;
  readonly id: string;
  readonly field: Field;
}

/** An id with options, taken apart. */
export interface Written {
  readonly field: Field;
  readonly maker: Maker;
  readonly options: ReadonlyMap<string, Field>;
  /** Those of its keys that are no options. */
  readonly rest: Field;
}

/** Keys of the experiment that are easily taken for an agent's. */
const RUN_KEYS = ['episodes', 'steps', 'seeds', 'firstSeed', 'evaluation', 'tuning'];

export function declarationOf({ options }: Maker, name: string): Option | undefined {
  return Object.hasOwn(options, name) ? options[name] : undefined;
}

/** Reads ids with options, and checks them against what their factories declare. */
export class RecipeReader {
  /** What must be loaded before the file can be checked in full. */
  readonly needed = new Map<string, Needed>();
  /** Where each option that was read stands, by `owner: name`. */
  places = new Map<string, Field>();
  private readonly factories: readonly AnyFactory[];
  private readonly makers = new Map<string, Maker>();

  constructor(
    factories: readonly AnyFactory[],
    private readonly protocol: Protocol,
  ) {
    this.factories = [...(protocol.factories ?? []), ...factories];
  }

  /** `part` is the option that it is a value of. */
  find(kind: Kind | 'wrapper', field: Field, part?: PartOption<unknown>, id = field.text(`the ${kind}`)): Maker {
    const key = `${kind} ${id}`;
    if (this.makers.has(key)) return this.makers.get(key)!;
    const known: readonly Described[] =
      kind === 'wrapper' ? wrappers : [...this.factories, ...(part?.builtIn ?? [])].filter((own) => own.kind === kind);
    const ids = known.map((own) => own.id);
    const isOutside = isModulePath(id) || (kind === 'env' && /^gymnasium:/i.test(id));
    if (kind !== 'wrapper' && isOutside && !ids.some((own) => own.toLowerCase() === id.toLowerCase())) {
      if (!this.needed.has(key)) this.needed.set(key, { kind, id, field });
      return { id, description: '', options: {}, takesAnyOption: true };
    }
    const found = known[ids.indexOf(readName(field, kind, ids, id))]!;
    const maker = kind === 'agent' ? { ...found, options: { ...found.options, ...this.protocol.agentOptions } } : found;
    if (!part) this.makers.set(key, maker);
    return maker;
  }

  /** Takes `sarsa`, `{ id: sarsa, lambda: 0.8 }` and `{ sarsa: { lambda: 0.8 } }` alike. */
  split(kind: Kind | 'wrapper', field: Field, keys: Declarations, part?: PartOption<unknown>): Written {
    if (!field.isMapping) return this.sort(this.find(kind, field, part), field, new Map(), keys);
    const members = field.members(kind);
    const id = members.get('id');
    if (id) return this.sort(this.find(kind, id, part), field, members, keys);
    const [name, inner] = [...members][0] ?? [];
    if (members.size !== 1 || !(inner!.isMapping || inner!.content === null)) {
      throw field.mistake(`this ${kind} has no id; write it as "id: NAME", with its options beside that`);
    }
    return this.sort(this.find(kind, inner!, part, name), field, inner!.members(name!), keys);
  }

  /** Parts the options from the other keys. */
  sort(maker: Maker, field: Field, members: ReadonlyMap<string, Field>, keys: Declarations): Written {
    const options = new Map(members.get('options')?.members('options'));
    const rest = new Map<string, Field>();
    for (const [name, member] of members) {
      if (Object.hasOwn(keys, name)) {
        if (declarationOf(maker, name) && !members.has('options')) {
          throw member.mistake(
            `${maker.id} has an option ${name}, and so has an experiment; put the option under "options:", or add ` +
              '"options: {}" to mean the other',
          );
        }
        rest.set(name, member);
      } else if (options.has(name)) {
        throw member.mistake(`${show(name)} is given twice; line ${options.get(name)!.line} has it too`);
      } else {
        this.declaration(maker, name, member, Object.keys(keys));
        options.set(name, member);
      }
    }
    return { field, maker, options, rest: new Field(field.file, field.line, rest) };
  }

  recipe(kind: Kind | 'wrapper', field: Field, part?: PartOption<unknown>, prefix?: string): Recipe {
    return this.recipeOf(this.split(kind, field, recipeKeys, part), prefix);
  }

  /** `prefix` leads to these options in a sweep; without one they cannot be swept. */
  recipeOf({ maker, options, rest }: Written, prefix?: string): Recipe {
    const read = ([name, field]: [string, Field]): [string, Data] => {
      if (prefix !== undefined) this.checkNotSwept(maker, name, field, prefix + name);
      return [name, this.value(maker, name, field, prefix)];
    };
    const hasOptions = options.size > 0 || rest.members('').has('options');
    return { id: maker.id, ...(hasOptions && { options: Object.fromEntries(Array.from(options, read)) as State }) };
  }

  value(maker: Maker, name: string, field: Field, prefix?: string): Data {
    const declared = this.declaration(maker, name, field);
    this.places.set(`${maker.id}: ${name}`, field);
    if (!declared) return field.data();
    if (!('kind' in declared)) return readValue(field, maker.id, name, declared);
    const part = declared as PartOption<unknown>;
    if (declared.type === 'parts') return field.items().map((item) => this.recipe(part.kind, item, part));
    return this.recipe(part.kind, field, part, prefix === undefined ? undefined : `${prefix}${name}.`);
  }

  /** Undefined for an option that a maker takes without declaring it. */
  declaration(maker: Maker, name: string, field: Field, others: readonly string[] = []): Option | undefined {
    const declared = declarationOf(maker, name);
    if (SUPPLIED.includes(name)) {
      const advice = name === 'seed' ? '; to choose seeds, give the experiment seeds and firstSeed' : '';
      throw field.mistake(`${maker.id}: ${name} comes from each run, so it cannot be set here${advice}`);
    }
    if (declared || maker.takesAnyOption) return declared;
    if (name === 'encoder' || name === 'exploration') throw field.mistake(`${maker.id}: takes no ${name}`);
    if (RUN_KEYS.includes(name)) {
      throw field.mistake(`${maker.id}: has no option ${name}; that key belongs at the top of the file`);
    }
    const [head = '', inner] = name.split('.');
    if (inner && declarationOf(maker, head)?.type === 'part') {
      throw field.mistake(
        `${maker.id}: only a sweep takes ${name}; here, write ${head}: { id: NAME, ${inner}: VALUE }`,
      );
    }
    const valid = Object.keys(maker.options).filter((own) => !SUPPLIED.includes(own));
    throw unknownKey(field, maker.id, name, [...valid, ...others], 'option');
  }

  /** A list where one value belongs is most likely meant as a sweep. */
  private checkNotSwept(maker: Maker, name: string, field: Field, path: string): void {
    const type = declarationOf(maker, name)?.type ?? '';
    if (!field.isList || !['number', 'integer', 'boolean', 'choice', 'part'].includes(type)) return;
    throw field.mistake(
      `${maker.id}: ${name} takes one value; to run each, write sweep: { ${path}: ${show(field.data())} }`,
    );
  }
}
