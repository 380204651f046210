import { max } from 'd3-array';
import { type ResultTable, rowText } from './table.js';

/** A GitHub-flavoured table under its title, with its method below. */
export function toMarkdown(table: ResultTable): string {
  const lines = [table.columns, ...table.rows.map((row) => rowText(row, table))].map((line) => line.map(escaped));
  const widths = table.columns.map((_, at) => Math.max(max(lines, (line) => line[at]!.length)!, 3));
  const rule = widths.map((width, at) => (at === 0 ? '-'.repeat(width) : ':'.padStart(width, '-')));
  const body = lines
    .toSpliced(1, 0, rule)
    .map((line) => line.map((cell, at) => (at === 0 ? cell.padEnd(widths[at]!) : cell.padStart(widths[at]!))))
    .map((line) => `| ${line.join(' | ')} |`);
  return `**${escaped(`${table.section}: ${table.title}`).trim()}**\n\n${body.join('\n')}\n\n${escaped(table.method)}\n`;
}

/** The brackets of an interval stay as they are: only with a bracket straight after them could they make a link. */
function escaped(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[\\`*_<>|~&$#@]|\](?=[([:])|:(?=\/\/)|(?<=www)\./g, '\\$&');
}
