import type { Recipe, State } from '@bayesgym/core';
import { rollup } from 'd3-array';
import { type AgentEntry, type EnvEntry, type Figures, labelOf } from '../experiment.js';
import type { Protocol } from '../protocols/protocol.js';
import { inWords } from '../recipe-words.js';
import { sweepSize } from '../sweeps/variants.js';
import { Field } from './field.js';
import { agentKeys, envKeys, settledKeys } from './keys.js';
import { declarationOf, type Maker, type RecipeReader, type Written } from './recipes.js';
import { checkCombinations, readSweep, type Swept } from './sweeps.js';
import { readKeys, readName } from './values.js';

/** An entry, and where it and its options stand in the file. */
export interface Placed<Entry> {
  readonly entry: Entry;
  readonly maker: Maker;
  readonly field: Field;
  readonly places: ReadonlyMap<string, Field>;
}

export interface Context {
  readonly recipes: RecipeReader;
  readonly protocol: Protocol;
  /** A record of results may name agents that flags left out of its run. */
  readonly isRecord: boolean;
  readMetric(field: Field, given?: string): string;
}

/** What the top of the file says of all agents. */
export interface Shared extends Pick<Swept, 'encoders' | 'isDrawn'> {
  readonly options: ReadonlyMap<string, Field>;
  readonly sweep: ReadonlyMap<string, Field>;
}

export function takes(maker: Maker, path: string): boolean {
  return Boolean(maker.takesAnyOption || declarationOf(maker, path.split('.')[0]!));
}

export function readAgents(list: Field, shared: Shared, context: Context): Placed<AgentEntry>[] {
  const { recipes } = context;
  let combinations = 0;
  return readEntries(list, 'agent', recipes, (written) => {
    const { maker, rest } = written;
    const members = rest.members('');
    const own = members.get('sweep');
    const ownAxes = own?.isList ? new Map<string, Field>() : (own?.members('a sweep') ?? new Map<string, Field>());
    const isOpen = ([path]: [string, Field]): boolean => takes(maker, path) && !written.options.has(path);
    const options = new Map([...[...shared.options].filter(isOpen), ...written.options]);
    const axes = new Map([...[...shared.sweep].filter(isOpen), ...ownAxes]);
    if (own?.isList && axes.size > 0)
      throw own.mistake("a list of combinations cannot be joined to the file's own sweep");
    const first = own ?? [...axes.values()][0];
    const given = own?.isList ? own : first && axes.size > 0 ? new Field(first.file, first.line, axes) : undefined;
    const recipe = recipes.recipeOf({ ...written, options }, '');
    const sweep = given && readSweep(given, { ...shared, maker, options: recipe.options }, recipes);
    if (given && !shared.isDrawn) {
      combinations += sweepSize(sweep);
      checkCombinations(given, combinations);
    }
    return {
      ...readKeys(rest, maker.id, agentKeys),
      ...recipe,
      ...(sweep && { sweep }),
      ...readPublished(members.get('published'), context),
    };
  });
}

export function readEnvs(list: Field, agents: readonly Placed<AgentEntry>[], context: Context): Placed<EnvEntry>[] {
  const { recipes, protocol, isRecord } = context;
  const makers = new Map(agents.map(({ entry, maker }) => [labelOf(entry), maker]));
  const labels = [...makers.keys()];
  const readLabel = (field: Field, given = field.text('a label')): string =>
    isRecord || makers.has(given) ? given : readName(field, 'agent label', labels, given);

  function readSettled([given, field]: [string, Field]): [string, State] {
    const label = readLabel(field, given);
    const maker = makers.get(label);
    if (!maker) return [label, field.data() as State];
    const written = recipes.sort(maker, field, field.members(label), settledKeys);
    const { options } = recipes.recipeOf(written);
    return [label, { ...(options && { options }), ...readPublished(field.members(label).get('published'), context) }];
  }

  return readEntries(list, 'env', recipes, (written) => {
    const { maker, rest } = written;
    const { sweep, wrappers, agents, without, settings } = Object.fromEntries(rest.members(''));
    const recipe = recipes.recipeOf(written, '');
    const hasSweep = sweep && (sweep.isList || sweep.members('a sweep').size > 0);
    return {
      ...readKeys(rest, maker.id, envKeys),
      ...recipe,
      ...(hasSweep && { sweep: readSweep(sweep, { maker, options: recipe.options }, recipes) }),
      ...(wrappers && { wrappers: wrappers.items().map((item) => recipes.recipe('wrapper', item)) }),
      ...(agents && { agents: Object.fromEntries(Array.from(agents.members('agents'), readSettled)) }),
      ...(without && { without: without.items().map((item) => readLabel(item)) }),
      ...(settings && { settings: readKeys(settings, `the settings of ${protocol.id}`, protocol.settings ?? {}) }),
    };
  });
}

function readEntries<Entry extends Recipe & { readonly label?: string }>(
  list: Field,
  kind: 'env' | 'agent',
  recipes: RecipeReader,
  read: (written: Written) => Entry,
): Placed<Entry>[] {
  if (list.items().length === 0) throw list.mistake(`${kind}s lists nothing to run`);
  const placed = itemsOf(list).map((field) => {
    recipes.places = new Map();
    const written = recipes.split(kind, field, kind === 'env' ? envKeys : agentKeys);
    return { entry: read(written), maker: written.maker, field, places: recipes.places };
  });
  // Entries that share an id, and have no label, are told apart by their options.
  const bare = placed.filter(({ entry }) => entry.label === undefined);
  const counts = rollup(
    bare,
    (group) => group.length,
    ({ entry }) => entry.id,
  );
  const isAmbiguous = ({ id, label }: Entry): boolean => label === undefined && counts.get(id)! > 1;
  return placed.map((own) =>
    isAmbiguous(own.entry) ? { ...own, entry: { ...own.entry, label: inWords(own.entry) } } : own,
  );
}

/** A mapping from ids to their options serves as a list too. */
function itemsOf(list: Field): readonly Field[] {
  if (!list.isMapping || list.members('').has('id')) return list.items();
  return Array.from(list.members(''), ([id, options]) => new Field(list.file, options.line, new Map([[id, options]])));
}

function readPublished(field: Field | undefined, { readMetric }: Context): { published?: Figures } {
  const read = ([name, figure]: [string, Field]): [string, number] => {
    if (!Number.isFinite(figure.content)) throw figure.mistake(`the published ${name} must be a number`);
    return [readMetric(figure, name), figure.content as number];
  };
  return field ? { published: Object.fromEntries(Array.from(field.members('published'), read)) } : {};
}
