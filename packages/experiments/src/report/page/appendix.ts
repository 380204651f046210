import { groups } from 'd3-array';
import { toJson } from '../../json.js';
import { counted, listed } from '../../statistics/format.js';
import type { CellSummary, Summary } from '../../statistics/summary.js';
import { text } from '../drawing/canvas.js';
import { each, listHtml, paragraph } from './blocks.js';

const MOST_LISTED = 100;
const LONGEST_ERROR = 500;
const LONGEST_SETTINGS = 10_000;

/** Failures, notes and settings. */
export function appendixHtml({ experiment, cells, versions = {} }: Summary): string {
  const { notes } = experiment;
  const made = groups(Object.keys(versions), (name) => versions[name]).map(
    ([version, names]) => `${names.join(', ').replaceAll(', @bayesgym/', ', ')} ${version}`,
  );
  return [
    failuresHtml(cells),
    notes ? `<h2>Notes</h2>${each(notes, (note) => `<p>${text(note)}</p>`)}` : '',
    '<h2>Settings</h2>',
    paragraph(made.length > 0 ? `Made with ${made.join('; ')}.` : undefined),
    each(cells.slice(0, MOST_LISTED), settingsHtml),
    paragraph(
      cells.length > MOST_LISTED ? `The result folder records all ${counted(cells.length, 'setting')}.` : undefined,
    ),
  ].join('\n');
}

function failuresHtml(cells: readonly CellSummary[]): string {
  const causes = cells.flatMap((cell) =>
    groups(cell.failures, ({ error }) => error).map(([error, own]) => ({ cell, error, own })),
  );
  const lines = causes.slice(0, MOST_LISTED).map(({ cell, error, own }) => {
    const seeds = `seed${own.length > 1 ? 's' : ''} ${listed(own.map(({ seed }) => String(seed)))}`;
    return `${cell.agent} on ${cell.env}, ${seeds}: ${cut(error, LONGEST_ERROR)}`;
  });
  if (causes.length > MOST_LISTED)
    lines.push(`And ${(causes.length - MOST_LISTED).toLocaleString('en')} more, which summary.json lists.`);
  return lines.length > 0 ? `<h2>Failed runs</h2>${listHtml(lines)}` : '';
}

function settingsHtml({ env, agent, resolved }: CellSummary): string {
  return `<details><summary>${text(`${agent} on ${env}`)}</summary><pre>${text(cut(toJson(resolved), LONGEST_SETTINGS))}</pre></details>`;
}

function cut(words: string, longest: number): string {
  return words.length > longest ? `${words.slice(0, longest)}…` : words;
}
