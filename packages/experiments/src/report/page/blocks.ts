import type { Chart } from '../charts/chart.js';
import type { MapChart } from '../charts/maps.js';
import { text } from '../drawing/canvas.js';
import { TABLE_FORMATS } from '../tables/formats.js';
import { type ResultTable, rowText, shortened, type TableRow } from '../tables/table.js';

export function each<Item>(items: readonly Item[], render: (item: Item, at: number) => string): string {
  return items.map(render).join('');
}

export function paragraph(words: string | undefined, kind = 'method'): string {
  return words ? `<p class="${kind}">${text(words)}</p>` : '';
}

export function listHtml(lines: readonly string[]): string {
  return `<ul>${each(lines, (line) => `<li>${text(line)}</li>`)}</ul>`;
}

function captionHtml(title: string, buttons: string): string {
  return `<figcaption>${text(title)}<span>${buttons}</span></figcaption>`;
}

export function figureHtml({ title, method }: Chart | MapChart, name: string, svg: string): string {
  const buttons = each(
    ['svg', 'png'],
    (format) => `<button data-file="${name}.${format}">${format.toUpperCase()}</button>`,
  );
  return `<figure>${captionHtml(title, buttons)}${svg}${paragraph(method)}</figure>`;
}

export function tableHtml(whole: ResultTable, name: string): string {
  const { table, omission } = shortened(whole);
  const { title, columns, rows, method, remarks = [] } = table;
  const buttons = each(
    omission ? [] : Object.entries(TABLE_FORMATS),
    ([ending, format]) =>
      `<button data-file="${name}.${ending}" data-text="${text(format.write(table))}">${format.name}</button>`,
  );
  const head = each(columns, (column) => `<th scope="col">${text(column)}</th>`);
  const grid = `<table><thead><tr>${head}</tr></thead><tbody>${each(rows, (row) => rowHtml(row, table))}</tbody></table>`;
  return `<figure class="table">${captionHtml(title, buttons)}<div class="scrolls" tabindex="0">${grid}</div>${each([omission, method, ...remarks], (words) => paragraph(words))}</figure>`;
}

function rowHtml(row: TableRow, table: ResultTable): string {
  const [label = '', ...entries] = rowText(row, table).map(text);
  const figure = (entry: string): string =>
    entry.replace(/(?<!e)-/g, '−').replace(/\[.*\]|\(.*\)/g, '<span class="aside">$&</span>');
  const cells = each(entries, (entry, at) => `<td>${typeof row.entries[at] === 'string' ? entry : figure(entry)}</td>`);
  const head = `<th scope="row"><span>${label.replace(/,(?=\S)/g, ',<wbr>')}</span></th>`;
  return `<tr${row.isReference ? ' class="reference"' : ''}>${head}${cells}</tr>`;
}
