import {
  checkKeys,
  copySpec,
  discrete,
  discreteActions,
  invalid,
  isRecord,
  type Space,
  type Spec,
} from '@bayesgym/core';
import { COLUMNS, type ColumnNames } from './columns.js';

const OWNER = 'readLog';

export interface LogOptions {
  /** The spaces and facts of the task, in place of inferred ones. */
  readonly spec?: Spec;
  /** The number of actions, their labels in order, or `'labels'` to take whatever occurs as a label. */
  readonly actions?: number | readonly string[] | 'labels';
  /** The same for observations; also a space, or `'discrete'` or `'box'` to settle only its kind. */
  readonly observations?: number | readonly string[] | Space | 'labels' | 'discrete' | 'box';
  /** Your own names for the columns. */
  readonly columns?: ColumnNames;
  /** The decimal mark, for a CSV file whose numbers do not show it. */
  readonly decimal?: 'point' | 'comma';
  /** What messages call the log. */
  readonly name?: string;
}

/** What the caller has said about actions, or about observations. */
export interface Known {
  readonly kind?: 'labels' | 'discrete' | 'box';
  readonly space?: Space;
  readonly labels?: readonly string[];
}

export interface Settings extends Pick<LogOptions, 'spec' | 'decimal'> {
  readonly actions: Known;
  readonly observations: Known;
  readonly columns: ColumnNames;
  readonly name: string;
}

export function toSettings(options: LogOptions): Settings {
  checkKeys(OWNER, options, ['spec', 'actions', 'observations', 'columns', 'decimal', 'name']);
  const { columns = {}, decimal, name = 'log' } = options;
  checkKeys(`${OWNER} columns`, columns, COLUMNS);
  if (decimal !== undefined && decimal !== 'point' && decimal !== 'comma') {
    throw invalid(OWNER, 'decimal', '"point" or "comma"', decimal);
  }
  const spec = options.spec && copySpec(OWNER, 'spec', options.spec);
  const actions = toKnown('actions', options.actions, spec && discreteActions(OWNER, spec));
  if (actions.kind === 'box') throw invalid(OWNER, 'actions', 'a count, a list of labels or "labels"', options.actions);
  const observations = toKnown('observations', options.observations, spec?.observation);
  return { spec, actions, observations, columns, decimal, name };
}

function toKnown(name: string, given: unknown, space: Space | undefined): Known {
  if (Array.isArray(given)) {
    const labels = checkLabels(OWNER, name, given, space);
    return { kind: 'labels', labels, space: discrete(labels.length) };
  }
  if (space && given !== undefined) throw invalid(OWNER, name, 'a list of labels when there is a spec', given);
  if (space) return { kind: space.kind, space };
  if (given === undefined || given === 'labels' || given === 'discrete' || given === 'box') return { kind: given };
  if (Number.isInteger(given) && (given as number) > 0) return { kind: 'discrete', space: discrete(given as number) };
  if (!isRecord(given)) throw invalid(OWNER, name, 'a count, a list of labels, or a kind such as "labels"', given);
  const { observation } = copySpec(OWNER, name, { observation: given, action: discrete(1) });
  return { kind: observation.kind, space: observation };
}

export function checkLabels(owner: string, name: string, labels: readonly unknown[], space?: Space): string[] {
  const isLabel = (label: unknown): label is string => typeof label === 'string' && /^[^\r]+$/.test(label);
  if (labels.length === 0 || !labels.every(isLabel) || new Set(labels).size < labels.length) {
    throw invalid(owner, name, 'a list of distinct texts, none empty or with a carriage return', labels);
  }
  if (space && (space.kind === 'box' || space.n !== labels.length)) {
    throw invalid(owner, name, space.kind === 'box' ? 'left out for a box' : `${space.n} labels`, labels);
  }
  return [...labels];
}
