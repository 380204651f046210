import { charts, resultTables, summarize } from '@bayesgym/experiments';
import { mapCharts, renderReport, toCsv, toLatex, toMarkdown, toSvg } from '@bayesgym/experiments/report';
import { parseHTML } from 'linkedom';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { cellOf, resultsOf, runOf } from './made-up-results.js';

const tableWith = (label) =>
  resultTables(summarize(resultsOf([cellOf({ id: 'a', label }, [-1, -2, -3])], { metrics: ['final'] })))[0];

test('labels and errors stay text in the page and its figures', () => {
  const label = '"><b id=x>$&</b>\u0001';
  const cell = cellOf({ id: 'a', label }, [1, 2], { env: { id: label }, failures: [{ seed: 4, error: label }] });
  const summary = summarize(
    resultsOf([cell, { ...cell, agent: { id: 'b' } }], {
      title: label,
      notes: [label],
      figures: [
        { kind: 'dots', title: label, metric: 'final' },
        { kind: 'curves', title: label },
      ],
    }),
  );
  const { document } = parseHTML(renderReport(summary));
  expect(document.querySelectorAll('b')).toHaveLength(0);
  expect(document.querySelector('tbody th').textContent).toBe('"><b id=x>$&</b>  (1 failed)');
  for (const chart of charts(summary)) {
    expect(toSvg(chart)).toContain('&lt;b id=x&gt;$&amp;&lt;/b&gt;');
    expect(toSvg(chart)).not.toContain('\u0001');
  }
});

test('CSV has full figures in columns of their own, and no label is a formula', () => {
  const [head, row] = Papa.parse(toCsv(tableWith('=1+1,\n"x"'))).data;
  expect(head).toEqual(['agent', 'final return', 'final return low', 'final return high', 'runs', 'failed', 'missing']);
  expect([row[0], row[1], ...row.slice(4)]).toEqual([`'=1+1,\n"x"`, '-2', '3', '0', '0']);
  expect(Number(row[2])).toBeCloseTo(-2 - 4.302653 / Math.sqrt(3), 6);
});

test('labels stay text in Markdown and LaTeX', () => {
  expect(toMarkdown(tableWith('a|*b*\n[c](d) <i>'))).toContain(
    '| a\\|\\*b\\* [c\\](d) \\<i\\> | -2.00 [-4.48, 0.484] |',
  );
  expect(toLatex(tableWith('[λ_1] 5% & \\input{x}^'))).toContain(
    '{}[$\\lambda$\\_1] 5\\% \\& \\textbackslash{}input\\{x\\}\\textasciicircum{} & $-$2.00 [$-$4.48, 0.484] \\\\',
  );
});

test('twelve curves have twelve styles, and the page of 500 agents stays small', () => {
  const summary = summarize(resultsOf(Array.from({ length: 500 }, (_, at) => cellOf(`agent${at}`, [at, at + 1]))));
  const [chart] = charts(summary);
  expect(chart.series.map(({ label }) => label)).toEqual(Array.from({ length: 12 }, (_, at) => `agent${488 + at}`));
  const lines = [...parseHTML(toSvg(chart)).document.querySelectorAll('[aria-label=line]')];
  expect(new Set(lines.map((line) => line.getAttribute('stroke') + line.getAttribute('stroke-dasharray'))).size).toBe(
    12,
  );
  const page = renderReport(summary);
  expect(page).toContain('The first 40 of 500 rows');
  expect(page.length).toBeLessThan(150_000);
});

test.each([0, 1e-9, -1e9, 1e300])('returns that are all %d are drawn without NaN', (level) => {
  const cells = [
    cellOf('one', [level]),
    cellOf('two', [level, level]),
    cellOf('none', [], { failures: [{ seed: 1, error: 'x' }] }),
  ];
  const figures = [
    { kind: 'curves', title: 'c' },
    { kind: 'dots', title: 'd', metric: 'final' },
  ];
  expect(renderReport(summarize(resultsOf(cells, { figures })))).not.toMatch(/NaN|undefined|Infinity/);
});

test('a map has its first row at the bottom, and leaves out cells without a value', () => {
  const action = Float64Array.of(0, 0, 1, Number.NaN);
  const maps = { size: 2, x: [0, 1], y: [0, 1], value: action, action };
  const figures = mapCharts(summarize(resultsOf([cellOf('a', [], { runs: [runOf(1, [1, 1], { maps })] })])).cells);
  expect(figures.map(({ quantity }) => quantity)).toEqual(['value', 'policy']);
  expect(toSvg(figures[1])).toContain(
    '<path fill="#0072b2" d="M0 1h2v1h-2z"/><path fill="#d55e00" d="M0 0h1v1h-1z"/></g>',
  );
});
