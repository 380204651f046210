import { type Agent, type AnyFactory, type Env, type Kind, show, unknownName } from '@bayesgym/core';
import { isFactory } from '../../catalogue.js';
import { findExport, isProduct, NOUNS, type UserExport } from './find-export.js';
import { importUserModule } from './import.js';

type Options = Record<string, unknown>;

const supplied = { type: 'supplied', description: 'Comes from the run.' };
const part = (kind: Kind) => ({ type: 'part', description: `The ${NOUNS[kind]}.`, kind, builtIn: [] });

/** What a plain function is offered, having declared nothing. */
const OFFERED = {
  env: { seed: supplied },
  encoder: { space: supplied },
  exploration: {},
  agent: { spec: supplied, seed: supplied, encoder: part('encoder'), exploration: part('exploration') },
};

/** What a user's file exports, as a factory whose id is the path. */
export async function loadFactory(kind: Kind, file: string, directory = ''): Promise<AnyFactory> {
  const found = findExport(kind, file, await importUserModule(file, directory));
  const make = (options: Options): unknown => {
    const product = makeWith(found, kind, file, options);
    if (isProduct(kind, product)) return product;
    throw new RangeError(`${file}: its export returned ${show(product)}, which is no ${NOUNS[kind]}`);
  };
  const { description, options } = isFactory(found) ? found : { description: '', options: OFFERED[kind] as never };
  const factory = kind === 'agent' && !isFactory(found) ? heedingSeed(file, make) : make;
  return Object.assign(factory, { kind, id: file, description, options, takesAnyOption: !isFactory(found) });
}

function makeWith(found: UserExport, kind: Kind, file: string, options: Options): unknown {
  if (isFactory(found)) return found(options as never);
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  // A plain function declares no options, so a misspelt one shows only by never being read.
  const read = new Set<string>();
  const watched = new Proxy(given, {
    get(target, name: string) {
      if (typeof name === 'string') read.add(name);
      return target[name];
    },
  });
  const product = typeof found === 'function' ? found(watched) : ((found as Partial<Env>).fork?.('run') ?? found);
  const unread = Object.keys(given).find((name) => !read.has(name) && (OFFERED[kind] as Options)[name] !== supplied);
  if (unread === undefined) return product;
  throw new RangeError(`${file}: ${unknownName('option', unread, [...read])}`);
}

/** Our agents' snapshots hold their streams, so two seeds give the same one only if the seed never arrived. */
function heedingSeed(file: string, make: (options: Options) => unknown): (options: Options) => unknown {
  let isChecked = false;
  return (options) => {
    const agent = make(options) as Partial<Agent>;
    if (isChecked || !agent.recipe || !agent.snapshot) return agent;
    const other = make({ ...options, seed: Number(options.seed ?? 0) + 1 }) as Agent;
    if (Buffer.compare(agent.snapshot(), other.snapshot()) === 0) {
      throw new RangeError(`${file}: the agent ignores its seed, so every run would explore alike; pass seed on to it`);
    }
    isChecked = true;
    return agent;
  };
}
