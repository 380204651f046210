export { type MapChart, mapCharts } from './charts/maps.js';
export { toSvg } from './drawing/figures.js';
export { renderReport } from './page/page.js';
export { toCsv } from './tables/csv.js';
export { toLatex } from './tables/latex.js';
export { toMarkdown } from './tables/markdown.js';
