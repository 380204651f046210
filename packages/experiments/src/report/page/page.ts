import { groups } from 'd3-array';
import { describeOmissions, describeProgress, describeRuns } from '../../statistics/method.js';
import type { Summary } from '../../statistics/summary.js';
import type { Chart } from '../charts/chart.js';
import type { MapChart } from '../charts/maps.js';
import { text } from '../drawing/canvas.js';
import { toSvg } from '../drawing/figures.js';
import { namer } from '../names.js';
import { reportSections, type Section } from '../sections.js';
import { MOST_ROWS, type ResultTable } from '../tables/table.js';
import { appendixHtml } from './appendix.js';
import { each, figureHtml, listHtml, paragraph, tableHtml } from './blocks.js';
import { DOWNLOADS } from './downloads.js';
import { STYLESHEET } from './stylesheet.js';

/** How every page starts, and so how one is known from a user's own file. */
export const PAGE_START =
  '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta name="generator" content="bayesgym">\n';

type Namer = ReturnType<typeof namer>;

/** One self-contained page, which makes no request for anything. */
export function renderReport(...summaries: readonly Summary[]): string {
  const names = { figure: namer(), table: namer() };
  return `${PAGE_START}<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(summaries.map(({ experiment }) => experiment.title).join('; '))}</title>
<style>${STYLESHEET}</style>
</head>
<body>
${each(summaries, (summary, part) => articleHtml(summary, part, names))}
<script>${DOWNLOADS}</script>
</body>
</html>
`;
}

function articleHtml(summary: Summary, part: number, names: Record<'figure' | 'table', Namer>): string {
  const sections = reportSections(summary);
  const among = sections.flatMap(({ charts }) => charts);
  const figure = (chart: Chart | MapChart): string => figureHtml(chart, names.figure(chart), toSvg(chart, among));
  const table = (own: ResultTable): string => tableHtml(own, names.table(own));
  const idOf = (at: number): string => `part-${part + 1}-${at + 1}`;
  const links = each(sections, ({ heading }, at) => `<a href="#${idOf(at)}">${text(heading)}</a>`);
  return `<article>
<h1>${text(summary.experiment.title)}</h1>
${paragraph(describeProgress(summary), 'warning')}${paragraph(describeRuns(summary))}${paragraph(describeOmissions(summary))}
${sections.length > 2 ? `<nav>${links}</nav>` : ''}
${each(sections, (section, at) => `<h2 id="${idOf(at)}">${text(section.heading)}</h2>${sectionHtml(section, figure, table)}\n`)}
${appendixHtml(summary)}
</article>`;
}

function sectionHtml(
  { tables, charts, maps }: Section,
  figure: (chart: Chart | MapChart) => string,
  table: (own: ResultTable) => string,
): string {
  const shown = tables.slice(0, MOST_ROWS);
  const disagreements = shown.flatMap((own) => own.disagreements ?? []);
  const byAgent = groups(maps, ({ agent }) => agent);
  return [
    each(
      shown.filter(({ kind }) => kind !== 'comparison'),
      table,
    ),
    paragraph(
      shown.length < tables.length ? `"bayesgym report --export" writes all ${tables.length} tables.` : undefined,
    ),
    charts.length > 0 ? `<div class="charts">${each(charts, figure)}</div>` : '',
    each(
      shown.filter(({ kind }) => kind === 'comparison'),
      table,
    ),
    disagreements.length > 0
      ? `<h3>Where we disagree with the paper</h3><p>A figure is listed if the paper's lies outside our 95% interval, and a lead if the intervals do not bear it out.</p>${listHtml(disagreements)}`
      : '',
    maps.length > 0 ? '<h3>What was learned</h3>' : '',
    each(byAgent, ([, own]) => `<div class="maps">${each(own, figure)}</div>`),
  ].join('\n');
}
