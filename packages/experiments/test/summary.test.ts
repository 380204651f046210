import {
  charts,
  combineResults,
  describeProgress,
  resultTables,
  rowText,
  summarize,
  summaryJson,
} from '@bayesgym/experiments';
import { expect, test } from 'vitest';
import { cellOf, resultsOf, runOf } from './made-up-results.js';

const textOf = (table) => table.rows.map((row) => rowText(row, table));
const failures = [{ seed: 4, error: 'diverged' }];

test('the table sets our figures beside the published ones, and lists only those outside our interval', () => {
  const stepDown = Float64Array.from({ length: 50 }, (_, i) => (i < 20 ? 300 : 100));
  const runs = [-1, 0, 1].map((seed) =>
    runOf(seed, stepDown, { steps: stepDown.map((level) => level + seed), seconds: 0.018 }),
  );
  const agent = { id: 'agent', published: { final: 102, episodesToConverge: 47 } };
  const cell = cellOf(agent, [], { env: { id: 'task', optimum: 49.2 }, runs, episodes: 50 });
  const [table] = resultTables(summarize(resultsOf([cell], { measure: 'steps' })));
  // 20 · 300 + 10 · 100 samples, and 100 ± 4.303 / √3 steps.
  expect(textOf(table)).toEqual([
    ['agent', '100 [97.5, 102]', '30 [30, 30]', expect.stringMatching(/^7,000 /), '2'],
    ['  paper', '102', '47', '', ''],
    ['optimum', '49.2', '', '', ''],
  ]);
  expect(table.disagreements).toEqual(['agent: episodes to converge 30 here, 47 in the paper.']);
});

test('several environments get tables of agents against them, and every table counts failed runs and names its method', () => {
  const [easy, hard] = [
    { id: 'easy', threshold: 1, window: 2 },
    { id: 'hard', threshold: 5, window: 3 },
  ];
  const cells = [easy, hard].flatMap((env) => [
    cellOf('a', [4, 6, 8], { env, failures }),
    cellOf('b', [1, 2, 3], { env }),
  ]);
  const tables = resultTables(summarize(resultsOf(cells)));
  expect(tables.slice(0, 4).map((table) => [table.title, ...textOf(table).flat()])).toEqual([
    ['Steps to solve', 'a', '20 (1 failed)', 'not yet (1 failed)', 'b', '20', 'not yet'],
    ['Share solved', 'a', '0.75 (1 failed)', '0.50 (1 failed)', 'b', '1.00', '0.00'],
    ['Final return', 'a', '6 (1 failed)', '6 (1 failed)', 'b', '2', '2'],
    ['Seconds per run', 'a', '0.5 (1 failed)', '0.5 (1 failed)', 'b', '0.5', '0.5'],
  ]);
  for (const table of tables) {
    expect(textOf(table)[0].join()).toContain('1 failed');
    expect(table.method).toMatch(/over seeds|of all seeds|intervals/);
  }
});

test('an episode that the limit on steps cut short does not solve a task', () => {
  const runs = [runOf(1, [-10, -10, -1], { steps: Float64Array.of(10, 10, 1), terminated: Uint8Array.of(1, 1, 0) })];
  const env = { id: 'task', threshold: -5, window: 1 };
  const { cells } = summarize(resultsOf([cellOf('a', [], { env, runs, episodes: undefined, steps: 21 })]));
  expect(cells[0].metrics.solved.value).toBe(0);
});

test("a protocol's share has an interval within 1, and a count that happens to be 1 is not taken for a share", () => {
  const runs = [1, 1, 0.9].map((share, seed) =>
    runOf(seed, [0], { scores: { 'states with the best action': share, iterations: 1 } }),
  );
  const { metrics } = summarize(resultsOf([cellOf('a', [], { runs })])).cells[0];
  expect([metrics['states with the best action'].high, metrics.iterations.low]).toEqual([1, 1]);
});

test('regret adds up over every episode, though only some are drawn', () => {
  const runs = [1, 3].map((each) =>
    runOf(each, Array(1000).fill(0), { episodeRegrets: new Float64Array(1000).fill(each) }),
  );
  const { points } = summarize(resultsOf([cellOf('a', [], { runs, episodes: 1000 })])).cells[0].regretCurve;
  expect(points.filter(({ x, value }) => value !== 2 * x)).toEqual([]);
  expect([points.length, points.at(-1).x]).toEqual([201, 1000]);
});

test('where fewer steps are better, so is improvement', () => {
  const taking = (agent, length) =>
    cellOf(agent, [], { runs: [1, 2].map((seed) => runOf(seed, [0, 0], { steps: Float64Array.of(length, length) })) });
  const { cells } = summarize(resultsOf([taking('slow', 9), taking('quick', 3)], { measure: 'steps' }));
  expect(cells.map(({ score }) => [score.rank, score.improvement[0].value])).toEqual([
    [2, 0],
    [1, 1],
  ]);
});

test('runs of a number of steps are drawn against steps, to their end', () => {
  const runs = [
    runOf(1, [1, 3], { steps: Float64Array.of(10, 10) }),
    runOf(2, [5, 7, 9], { steps: Float64Array.of(4, 12, 4) }),
  ];
  const [{ xLabel, series }] = charts(
    summarize(resultsOf([cellOf('a', [], { runs, episodes: undefined, steps: 20 })])),
  );
  expect([xLabel, ...[4, 5, 11, 20].map((step) => series[0].points.find(({ x }) => x === step).value)]).toEqual([
    'step',
    3,
    4,
    5,
    6,
  ]);
});

test('where steps are fixed, the final level is that of the last fifth of them, however many early episodes there were', () => {
  const lengths = Float64Array.of(...Array(20).fill(10), 400, 400);
  const cell = cellOf('a', [], { runs: [runOf(1, lengths, { steps: lengths })], episodes: undefined, steps: 1000 });
  expect(summarize(resultsOf([cell])).cells[0].metrics.final.value).toBe(400);
});

test('a large sweep does not crowd a worse baseline out of the curves', () => {
  const swept = Array.from({ length: 30 }, (_, rate) =>
    cellOf({ id: 'a', label: `a${rate}`, variant: { of: 'a', values: { rate } } }, [rate]),
  );
  const [{ series }] = charts(summarize(resultsOf([...swept, cellOf('baseline', [-1])])));
  expect(series.map(({ label }) => label).slice(-2)).toEqual(['a29', 'baseline']);
});

test('sensitivity shows the best of the other options at each value', () => {
  const swept = (rate, kind, level) =>
    cellOf({ id: 'a', label: `a,${rate},${kind}`, variant: { of: 'a', values: { rate, kind } } }, [level]);
  const cells = [swept(0.5, 'x', 1), swept(0.5, 'y', 4), swept(0.1, 'x', 3), swept(0.1, 'y', 2)];
  const [byRate, byKind] = charts(summarize(resultsOf(cells))).filter(({ kind }) => kind === 'sensitivity');
  expect(byRate.series[0].points).toEqual([
    { x: 0.1, value: 3 },
    { x: 0.5, value: 4 },
  ]);
  expect([byKind.categories, byKind.series[0].points.map(({ value }) => value)]).toEqual([
    ['x', 'y'],
    [3, 4],
  ]);
});

test('unfinished results say so, and their summary is JSON', () => {
  const results = resultsOf([cellOf('a', [1, 2], { missing: 1 }), cellOf('b', [], { missing: 3 })]);
  const summary = summarize({ ...results, search: results });
  expect(describeProgress(summary)).toMatch(/^Unfinished: 2 of 6 runs/);
  expect(textOf(resultTables(summary)[0]).map(([label]) => label)).toEqual(['a (1 to run)', 'b (3 to run)']);
  expect(JSON.parse([...summaryJson(summary)].join('')).search.cells[0].metrics.final.value).toBe(1.5);
});

function combined(...all) {
  const named = all.map((results, at) => ({ ...results, name: `folder${at + 1}` }));
  return combineResults(named).map((results) =>
    summarize(results).cells.map(({ env, agent, runs, missing }) => [env, agent, runs, missing]),
  );
}

test('results are joined: agents meet, seeds pool and count once, and what differs is told apart', () => {
  const first = resultsOf([cellOf('a', [1, 2, 3])]);
  const later = resultsOf([cellOf('a', [3, 4], { firstSeed: 3 }), cellOf('b', [1])], { firstSeed: 3 });
  expect(combined(first, later)).toEqual([
    [
      ['task', 'a', 4, 1],
      ['task', 'b', 1, 0],
    ],
  ]);
  const apart = [
    [
      ['task', 'a (folder1)', 3, 0],
      ['task', 'a (folder2)', 3, 0],
    ],
  ];
  expect(combined(first, resultsOf([cellOf('a', [1, 2, 3], { resolved: { id: 'a', options: { rate: 1 } } })]))).toEqual(
    apart,
  );
  expect(combined(first, resultsOf([cellOf('a', [1, 2, 9])]))).toEqual(apart);
  expect(combined(first, resultsOf([cellOf('a', [1], { episodes: 20 })]))[0].map(([env]) => env)).toEqual([
    'task (folder1)',
    'task (folder2)',
  ]);
  expect(combined(first, resultsOf([cellOf('a', [1])], { measure: 'steps' }))).toHaveLength(2);
});
