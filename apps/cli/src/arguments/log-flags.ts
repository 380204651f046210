import { box, show } from '@bayesgym/core';
import type { ColumnNames, LogOptions } from '@bayesgym/decisions';
import Papa from 'papaparse';

export interface LogFlags {
  column?: string[];
  actions?: string;
  observations?: string;
  decimal?: 'point' | 'comma';
  json?: boolean;
}

export function toLogOptions({ column = [], actions, observations, decimal }: LogFlags): LogOptions {
  return {
    columns: Object.fromEntries(column.map(parseColumn)) as ColumnNames,
    actions: actions === undefined ? undefined : (parseSpace(actions) as LogOptions['actions']),
    observations: observations === undefined ? undefined : parseSpace(observations),
    decimal,
  };
}

/** An entry with a comma in it is quoted, as in CSV. */
export function parseList(text: string): string[] {
  return (Papa.parse<string[]>(text, { delimiter: ',' }).data[0] ?? []).map((entry) => entry.trim());
}

export function parseNumber(text: string): number {
  return text.trim() === '' ? Number.NaN : Number(text);
}

function parseColumn(text: string): [string, string | string[]] {
  const [, given, yours] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (given === undefined || yours === undefined) {
    throw new RangeError(`write --column as ours=yours, such as action=offer, got ${show(text)}`);
  }
  const ours = given
    .trim()
    .toLowerCase()
    .replace(/^next[-_ ]?/, 'next_');
  return [ours, ours.endsWith('observation') ? parseList(yours) : yours];
}

function parseSpace(text: string): LogOptions['observations'] {
  if (text === 'labels' || text === 'discrete' || text === 'box') return text;
  if (/^\d+$/.test(text)) return Number(text);
  const entries = parseList(text);
  const ranges = entries.map((entry) => entry.split(':').map(parseNumber));
  const isRange = (ends: number[]): boolean => ends.length === 2 && ends[0]! <= ends[1]!;
  if (ranges.length === 0 || !ranges.every(isRange)) return entries;
  return box({ low: ranges.map(([low]) => low!), high: ranges.map(([, high]) => high!) });
}
