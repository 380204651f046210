import {
  checkKeys,
  checkPoint,
  copySpec,
  discreteActions,
  invalid,
  type Mask,
  type PointLike,
  type Space,
  type Spec,
  type Transition,
} from '@bayesgym/core';
import Papa from 'papaparse';
import { checkLabels } from './options.js';
import { markAsText } from './values/cells.js';

const OWNER = 'logWriter';

export interface LogWriterOptions {
  readonly spec: Spec;
  readonly format?: 'csv' | 'jsonl';
  /** Labels to write in place of numbers. */
  readonly actions?: readonly string[];
  readonly observations?: readonly string[];
  /** Further fields of each row to write, such as `id` and `time`. */
  readonly extra?: readonly string[];
}

export interface LogRow extends Transition {
  readonly probability?: number;
  readonly mask?: Mask;
  readonly episode?: number | string;
}

export interface LogWriter {
  write(row: LogRow): void;
}

type Cell = string | number | boolean | readonly number[] | undefined;

/** Writes rows that `readLog` reads back exactly, giving `output` whole lines. A CSV header comes with the first. */
export function logWriter(options: LogWriterOptions, output: (text: string) => unknown): LogWriter {
  checkKeys(OWNER, options, ['spec', 'format', 'actions', 'observations', 'extra']);
  const { format = 'csv', extra = [] } = options;
  if (format !== 'csv' && format !== 'jsonl') throw invalid(OWNER, 'format', '"csv" or "jsonl"', format);
  if (typeof output !== 'function') throw invalid(OWNER, 'the second argument', 'a function that takes text', output);
  const spec = copySpec(OWNER, 'spec', options.spec);
  const action = pointWriter('actions', discreteActions(OWNER, spec), options.actions);
  const observation = pointWriter('observations', spec.observation, options.observations);
  const flags = (mask: Mask | undefined): Cell => mask && Array.from(mask, Number);
  let hasHeader = false;

  return {
    write(row) {
      if (!Number.isFinite(row.reward)) throw invalid(OWNER, 'reward', 'a finite number', row.reward);
      if (typeof row.terminated !== 'boolean') throw invalid(OWNER, 'terminated', 'true or false', row.terminated);
      const cells: Record<string, Cell> = {};
      for (const name of extra) cells[name] = (row as unknown as Record<string, Cell>)[name];
      cells.episode = row.episode;
      observation(cells, 'observation', row.observation);
      action(cells, 'action', row.action);
      cells.reward = row.reward;
      observation(cells, 'next_observation', row.nextObservation);
      cells.terminated = row.terminated;
      cells.truncated = row.truncated ?? false;
      cells.probability = row.probability;
      if (row.nextAction === undefined) cells.next_action = undefined;
      else action(cells, 'next_action', row.nextAction);
      cells.mask = flags(row.mask);
      cells.next_mask = flags(row.nextMask);
      if (format === 'jsonl') output(`${JSON.stringify(cells)}\n`);
      else output((hasHeader ? '' : csvLine(Object.keys(cells))) + csvLine(Object.values(cells)));
      hasHeader = true;
    },
  };
}

function pointWriter(option: string, space: Space, given: readonly string[] | undefined) {
  const labels = given && checkLabels(OWNER, option, given, space);
  return (cells: Record<string, Cell>, name: string, point: PointLike): void => {
    checkPoint(OWNER, name, space, point);
    if (typeof point === 'number') cells[name] = labels?.[point] ?? point;
    else for (let i = 0; i < point.length; i++) cells[`${name}_${i}`] = point[i];
  };
}

function csvLine(cells: Cell[]): string {
  return `${cells.map(csvCell).join(',')}\n`;
}

function csvCell(cell: Cell): string {
  if (cell === undefined || cell === null) return '';
  if (typeof cell === 'number' || typeof cell === 'boolean') return String(cell);
  if (Array.isArray(cell) && cell.every((entry) => typeof entry === 'number')) return `[${cell.join(' ')}]`;
  const text = markAsText(String(cell));
  // A spreadsheet set to another delimiter would otherwise start a cell, and perhaps a formula, inside the text.
  return Papa.unparse([[text]], { quotes: /[;\t]/.test(text) });
}
