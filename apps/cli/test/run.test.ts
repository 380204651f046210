import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bayesgym, scratchFolder } from '../../../test/support/cli.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const rowsOf = (csv) =>
  csv
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));
const SMALL = 'run --env MountainCar-Fu2013 --agent gppapi --agent sarsa --seeds 3';

test('fu2013 reproduces the study, and writes its episodes and a self-contained report', async () => {
  const cwd = scratchFolder();
  const { code, stdout, stderr } = await bayesgym('run fu2013', cwd);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/paper +83 +47 +10,293[\s\S]*optimum +49\.2/);

  const csv = read(cwd, 'results/fu2013/episodes.csv');
  expect(csv).toMatch(/^env,agent,seed,episode,steps,return,terminated\n/);
  const rows = rowsOf(csv);
  expect(rows).toHaveLength(5 * 30 * 100);
  const meanSteps = (from, to) => {
    const chosen = rows.filter(([, agent, , episode]) => agent === 'gppapi' && episode >= from && episode <= to);
    return chosen.reduce((sum, row) => sum + Number(row[4]), 0) / chosen.length;
  };
  expect(meanSteps(38, 47)).toBeLessThanOrEqual(75);
  expect(meanSteps(81, 100)).toBeLessThanOrEqual(63);
  expect(stdout).toMatch(new RegExp(`gppapi +${meanSteps(81, 100).toFixed(1)} \\[`));

  const report = read(cwd, 'results/fu2013/report.html');
  // Two of curves, then maps of value and policy for all five agents, and of uncertainty for two.
  expect(report.match(/<figure>/g)).toHaveLength(2 + 5 * 2 + 2);
  expect(report).toContain('Where we disagree with the paper');
  expect(report).not.toMatch(/<link|src=|href="[^#]|url\(http/);
});

test('the results do not depend on the number of workers, and --json prints JSON alone', async () => {
  const cwd = scratchFolder();
  await bayesgym(`${SMALL} --first-seed 1000 --steps 700 --workers 1 --out one`, cwd);
  const { stdout } = await bayesgym(`${SMALL} --first-seed 1000 --steps 700 --workers 3 --out three --json`, cwd);
  expect(read(cwd, 'three/episodes.csv')).toBe(read(cwd, 'one/episodes.csv'));
  expect(JSON.parse(stdout).cells.map(({ agent, runs }) => [agent, runs])).toEqual([
    ['gppapi', 3],
    ['sarsa', 3],
  ]);
  const rows = rowsOf(read(cwd, 'one/episodes.csv'));
  expect(rows.reduce((sum, row) => sum + Number(row[4]), 0)).toBe(6 * 700);
  expect([...new Set(rows.map((row) => row[2]))]).toEqual(['1000', '1001', '1002']);
});

test('options follow an id, and are recorded', async () => {
  const agent = 'SARSA,lambda=.5,encoder=rbf-grid,encoder.centers=[3,4],encoder.normalize=True';
  const { stdout } = await bayesgym(
    `run --env mountaincar-v0,maxSteps=7 --agent ${agent} --seeds 1 --episodes 1 --json`,
  );
  expect(JSON.parse(stdout).cells[0].resolved.options).toMatchObject({
    lambda: 0.5,
    spec: { maxSteps: 7 },
    encoder: { options: { centers: [3, 4], normalize: true } },
  });
});

test('an option can be a list of lists', async () => {
  const encoder = 'rbf,centers=[[-1,0],[0,0.05]],width=0.5';
  const { stdout } = await bayesgym(
    `run --env MountainCar-v0 --agent sarsa --encoder ${encoder} --seeds 1 --steps 1 --json`,
  );
  const { centers, width } = JSON.parse(stdout).cells[0].resolved.options.encoder.options;
  expect({ centers: centers.flat(), width }).toEqual({ centers: [-1, 0, 0, 0.05], width: 0.5 });
});

test("another experiment's results, or a stranger's file, are never overwritten", async () => {
  const cwd = scratchFolder();
  await bayesgym(`${SMALL} --episodes 2`, cwd);
  const first = read(cwd, 'results/run/episodes.csv');
  expect(await bayesgym(`${SMALL} --episodes 3 --out results/run`, cwd)).toMatchObject({ code: 2 });
  await bayesgym(`${SMALL} --episodes 3`, cwd);
  await bayesgym(`${SMALL} --episodes 2`, cwd);
  expect(readdirSync(join(cwd, 'results'))).toEqual(['run', 'run-2']);
  expect(read(cwd, 'results/run/episodes.csv')).toBe(first);

  writeFileSync(join(cwd, 'report.html'), 'mine');
  expect(await bayesgym(`${SMALL} --episodes 2 --out .`, cwd)).toMatchObject({ code: 2 });
  expect(read(cwd, 'report.html')).toBe('mine');
});

test('a run that fails is reported with exit code 1, and the others finish', async () => {
  const { code, stdout, stderr } = await bayesgym(`${SMALL} --agent sarsa,stepSize=1e6 --episodes 3`);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^bayesgym: 3 of 3 runs of sarsa,stepSize=1e6 .* diverged.*\n$/);
  expect(stdout).toMatch(/gppapi +-\d+/);
});

test.each([
  ['run fu2031', 'unknown experiment "fu2031"; did you mean "fu2013"?'],
  ['run --env MountainCar-v1 --agent gppapi', '"MountainCar-v1"; did you mean "MountainCar-v0"?'],
  ['run --env MountainCar-v0 --agent gpapi', '"gpapi"; did you mean "gppapi"?'],
  ['run --env MountainCar-v0 --agent gppapi,gamma=0.9', '"gamma"; did you mean "discount"?'],
  ['run --env MountainCar-v0 --agent gppapi,discount=high', 'discount must be a number >= 0 and <= 1, got "high"'],
  ['run --env MountainCar-v0 --agent sarsa --exploration vpi', 'needs posterior marginals'],
  ['run --env MountainCar-v0 --agent sarsa,seed=1', 'set the first seed instead'],
  ['run --env Chain-v0 --agent psrl --encoder one-hot', 'psrl: takes no encoder; leave it out, or use "gppapi"'],
  ['run --env Chain-v0 --agent psrl --exploration vpi', 'psrl: takes no exploration; leave it out, or use'],
  ['run --env MountainCar-v0', 'give both --env and --agent'],
  ['run fu2013 --episode 5', 'unknown flag "--episode"; did you mean "--episodes"?'],
  ['run fu2013 --sed=5', 'unknown flag "--sed"; did you mean "--seeds"?'],
  ['run fu2013 --seeds 0', 'whole number >= 1'],
  ['run fu2013 --seeds 1e9', 'past the limit'],
  ['rnu', 'unknown command "rnu"; did you mean "run"?'],
  ['list sarse', 'did you mean "sarsa"?'],
])('bayesgym %s gets one line and exit code 2', async (line, message) => {
  const cwd = scratchFolder();
  const { code, stdout, stderr } = await bayesgym(line, cwd);
  expect(stderr).toContain(message);
  expect({ code, stdout, lines: stderr.split('\n').length - 1, files: readdirSync(cwd) }).toEqual({
    code: 2,
    stdout: '',
    lines: 1,
    files: [],
  });
});

test('list shows every kind of thing, and the options of one', async () => {
  const { stdout } = await bayesgym('list');
  for (const id of ['fu2013-scaling', 'MountainCar-v0', 'gppapi', 'rbf-grid', 'vpi'])
    expect(stdout).toContain(`  ${id} `);
  expect((await bayesgym('list gppapi')).stdout).toContain('discount=0.99');
  expect(JSON.parse((await bayesgym('list --json')).stdout)).toContainEqual(
    expect.objectContaining({ kind: 'agent', id: 'lspi' }),
  );
});
