import { type Data, type State, show } from '@bayesgym/core';
import { type AgentEntry, type EnvEntry, labelOf, listedAs, type Range, type Sweep } from '../experiment.js';
import { inWords, isRecipe, settingsInWords } from '../recipe-words.js';
import { rangeSize, rangeValues } from './ranges.js';

export type Axis = readonly Data[] | Range;

export function isPoints(sweep: Sweep): sweep is readonly State[] {
  return Array.isArray(sweep);
}

export function isRange(axis: Axis): axis is Range {
  return !Array.isArray(axis);
}

/** How many combinations a sweep has at most, found without making them. */
export function sweepSize(sweep: Sweep | undefined): number {
  if (sweep && isPoints(sweep)) return sweep.length;
  return Object.values(sweep ?? {}).reduce((size, axis) => size * (isRange(axis) ? rangeSize(axis) : axis.length), 1);
}

/** An entry for each combination of its sweep; the last option changes fastest. */
export function variantsOf<Entry extends EnvEntry | AgentEntry>(entry: Entry): Entry[] {
  const { sweep, ...rest } = entry;
  return sweep ? pointsOf(sweep).map((point) => variantAt(rest as Entry, point)) : [entry];
}

export function variantAt<Entry extends EnvEntry | AgentEntry>(entry: Entry, point: State): Entry {
  // A part is chosen before its options are set, in whatever order they were written.
  const paths = Object.keys(point).sort((a, b) => a.split('.').length - b.split('.').length);
  const options = paths.reduce((own, path) => withValue(own, path.split('.'), point[path]), entry.options ?? {});
  const values: Record<string, Data> = { ...entry.variant?.values };
  for (const [path, value] of Object.entries(point)) values[path] = isRecipe(value) ? inWords(value) : value;
  const label = [labelOf(entry), ...settingsInWords(point)].join(',');
  return { ...entry, options, label, variant: { of: listedAs(entry), values } };
}

export function pointsOf(sweep: Sweep): readonly State[] {
  if (isPoints(sweep)) return sweep;
  return Object.entries(sweep).reduce<State[]>(
    (points, [path, axis]) => {
      const values = isRange(axis) ? rangeValues(axis) : axis;
      return points.flatMap((point) => values.map((value) => ({ ...point, [path]: value })));
    },
    [{}],
  );
}

/** The values that a sweep lists for one option. */
export function listedValues(sweep: Sweep | undefined, path: string): readonly Data[] {
  if (sweep && isPoints(sweep)) return sweep.flatMap((point) => (point[path] === undefined ? [] : [point[path]]));
  const axis = sweep?.[path];
  return axis && !isRange(axis) ? axis : [];
}

function withValue(options: State, [name, ...inner]: string[], value: Data): State {
  if (inner.length === 0) return { ...options, [name!]: value };
  const part = options[name!];
  if (!isRecipe(part)) throw new RangeError(`to sweep ${show([name, ...inner].join('.'))}, also name the ${name}`);
  return { ...options, [name!]: { id: part.id, options: withValue(part.options ?? {}, inner, value) } };
}
