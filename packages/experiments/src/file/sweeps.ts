import type { Data, PartOption, Recipe, State } from '@bayesgym/core';
import type { Range, Sweep } from '../experiment.js';
import { isRecipe } from '../recipe-words.js';
import { MAX_CELLS } from '../running/plan.js';
import { type Axis, listedValues, sweepSize } from '../sweeps/variants.js';
import { Field } from './field.js';
import { rangeKeys } from './keys.js';
import { declarationOf, type Maker, type RecipeReader } from './recipes.js';
import { checkEither, readKeys } from './values.js';

/** The entry whose options a sweep varies. */
export interface Swept {
  readonly maker: Maker;
  readonly options?: State;
  /** Those that it is run with if it has none. */
  readonly encoders?: readonly Recipe[];
  /** Whether a random search draws from the sweep, so that it is never written out. */
  readonly isDrawn?: boolean;
}

export function readSweep(field: Field, swept: Swept, recipes: RecipeReader): Sweep {
  if (field.isList) {
    if (field.items().length === 0) throw field.mistake('the sweep lists nothing to try');
    return field.items().map((point) => {
      const axes = readAxes(point, swept, recipes, (value) => new Field(value.file, value.line, [value]));
      return Object.fromEntries(Object.entries(axes).map(([path, axis]) => [path, (axis as Data[])[0]]));
    });
  }
  const sweep = readAxes(field, swept, recipes, (axis) => axis);
  if (!swept.isDrawn) checkSize(field, sweep);
  return sweep;
}

function checkSize(field: Field, sweep: Sweep): void {
  checkCombinations(
    field,
    field.checking(() => sweepSize(sweep)),
  );
}

export function checkCombinations(field: Field, count: number): void {
  if (count > MAX_CELLS) throw field.mistake(`${count} combinations are past the limit of ${MAX_CELLS}`);
}

function readAxes(
  field: Field,
  swept: Swept,
  recipes: RecipeReader,
  asAxis: (member: Field) => Field,
): Record<string, Axis> {
  const members = [...field.members('a sweep')];
  const axes: Record<string, Axis> = Object.create(null);
  // Parts come first, since they say which options of their own there are.
  for (const [path, member] of members.toSorted(([a], [b]) => a.split('.').length - b.split('.').length)) {
    const name = path.split('.').at(-1)!;
    const owners = ownersOf(path, member, swept, axes, recipes);
    axes[path] = owners.map((owner) => readAxis(asAxis(member), owner, name, path, swept, recipes))[0]!;
  }
  return Object.fromEntries(members.map(([path]) => [path, axes[path]!]));
}

/** Whatever may be asked to take the last name of a path. */
function ownersOf(path: string, field: Field, swept: Swept, axes: Sweep, recipes: RecipeReader): Maker[] {
  const names = path.split('.');
  let owners: { maker: Maker; options?: State }[] = [swept];
  for (const [depth, name] of names.slice(0, -1).entries()) {
    const prefix = names.slice(0, depth + 1).join('.');
    const next = owners.flatMap(({ maker, options }) => {
      const part = recipes.declaration(maker, name, field) as PartOption<unknown> | undefined;
      if (!part) return [];
      if (part.type !== 'part') throw field.mistake(`${maker.id}: ${name} has no options of its own`);
      const choices = [
        listedValues(axes, prefix),
        [options?.[name]],
        prefix === 'encoder' ? (swept.encoders ?? []) : [],
      ];
      const chosen = choices.map((values) => values.filter(isRecipe) as Recipe[]).find((values) => values.length > 0);
      return (chosen ?? []).map((own) => ({
        maker: recipes.find(part.kind, field, part, own.id),
        options: own.options,
      }));
    });
    owners = [...new Map(next.map((owner) => [owner.maker.id, owner])).values()];
  }
  // An environment may yet name the part; planning finds out.
  if (owners.length === 0) return [{ id: swept.maker.id, description: '', options: {}, takesAnyOption: true }];
  return owners.map(({ maker }) => maker);
}

function readAxis(field: Field, owner: Maker, name: string, path: string, swept: Swept, recipes: RecipeReader): Axis {
  const declared = recipes.declaration(owner, name, field);
  if (!field.isMapping) {
    if (field.items().length === 0) throw field.mistake(`the sweep of ${path} lists no value`);
    return field.items().map((item) => recipes.value(owner, name, item));
  }
  if (declared?.type === 'part') {
    throw field.mistake(`the sweep of ${path} must be a list; to vary an option of the ${name}, write ${path}.OPTION`);
  }
  const range = readRange(field, owner, name, path, recipes);
  if (!swept.isDrawn || range.step !== undefined) checkSize(field, { [path]: range });
  return range;
}

function readRange(field: Field, owner: Maker, name: string, path: string, recipes: RecipeReader): Range {
  const title = `the range of ${path}`;
  const range = readKeys(field, title, rangeKeys, ['from', 'to']) as Range;
  checkEither(field, title, 'count', 'step');
  for (const end of ['from', 'to']) recipes.value(owner, name, field.members(title).get(end)!);
  if (range.scale === 'log' && (range.from <= 0 || range.to <= 0 || range.step !== undefined)) {
    throw field.mistake(`${title}: a log scale takes ends above 0, and count in place of step`);
  }
  const isInteger = declarationOf(owner, name)?.type.startsWith('integer');
  return isInteger ? { ...range, integer: true } : range;
}
