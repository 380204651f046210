import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInFiles } from '@bayesgym/experiments';
import { expect, test } from 'vitest';
import { startBayesgym, until } from '../../../test/support/background.js';
import { bayesgym, scratchFolder } from '../../../test/support/cli.js';

const manual = readFileSync(new URL('../../../docs/experiment-files.md', import.meta.url), 'utf8');
const example = (name) => new RegExp(`\\n((?://|#) ${name}\\n.*?)\`\`\``, 's').exec(manual)[1];

test("the manual's study survives a kill, and its record gives a reviewer the same table", async () => {
  const cwd = scratchFolder();
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  const paper = join(cwd, 'paper');
  mkdirSync(paper);
  for (const name of ['ladder.ts', 'ladder.yaml']) writeFileSync(join(paper, name), example(name));
  expect(await bayesgym('check ./ladder.ts', paper)).toMatchObject({ code: 0, stderr: '' });

  const command = 'run ladder.yaml --workers 2 --json';
  const journal = 'paper/results/ladder/runs.jsonl';
  const dying = startBayesgym(command, paper);
  await until(() => existsSync(join(cwd, journal)) && read(journal).includes('\n'));
  await dying.kill();
  expect(read(journal).split('\n').length).toBeLessThan(120);
  const finished = await bayesgym(command, paper);
  expect(finished).toMatchObject({ code: 0, stderr: '' });

  const table = ({ stdout }) =>
    JSON.parse(stdout).cells.map(({ agent, runs, remarks, metrics }) => ({
      agent,
      runs,
      remarks,
      regret: metrics.regret,
      greedy: metrics['greedy return'],
    }));
  const rows = table(finished);
  expect(rows.map(({ agent, runs }) => `${agent} ${runs}`)).toEqual(['psrl 30', 'gppapi 30', 'lspi 30', 'sarsa 30']);
  expect(rows[3].remarks[0]).toMatch(
    /^tuned to lambda=.* of 6 candidates had the lowest regret on seeds 1000001 to 1000005$/,
  );
  for (const { regret } of rows) expect(regret.low < regret.value && regret.value < regret.high).toBe(true);
  expect(read('paper/results/ladder/episodes.csv').trimEnd().split('\n')).toHaveLength(1 + 4 * 30 * 60);
  expect(read('paper/results/ladder/report.html')).toContain('Exploration on the ladder');

  renameSync(paper, join(cwd, 'downloaded'));
  const again = await bayesgym('run downloaded/results/ladder/experiment.json --out again --workers 1 --json', cwd);
  expect(again.stderr).toBe('');
  expect(table(again)).toEqual(rows);
  expect(read('again/episodes.csv')).toBe(read('downloaded/results/ladder/episodes.csv'));
}, 180_000);

test('a built-in experiment is copied, never over a file, and plans as the original does', async () => {
  const cwd = scratchFolder();
  expect((await bayesgym('copy FU2013', cwd)).code).toBe(0);
  expect(readFileSync(join(cwd, 'fu2013.yaml'), 'utf8')).toBe(builtInFiles.get('fu2013'));
  expect(await bayesgym('copy deep-sea fu2013.yaml', cwd)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already exists'),
  });
  const { stdout } = await bayesgym('run fu2013.yaml --dry-run --agent lspi --seeds 3', cwd);
  expect(stdout).toBe('MountainCar-Fu2013   lspi   100 episodes   seeds 1 to 3\n\n3 jobs. Nothing was run.\n');
  expect(existsSync(join(cwd, 'results'))).toBe(false);
}, 60_000);

test('a path in a flag starts from the working directory, and a mistake exits with 2', async () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'studies'));
  writeFileSync(join(cwd, 'mine.mjs'), "export { sarsa as default } from '@bayesgym/agents-classical';");
  writeFileSync(join(cwd, 'studies/a.yaml'), 'envs: [Chain-v0]\nagents: [psrl]\n');
  const { stdout } = await bayesgym('run studies/a.yaml --agent ./mine.mjs --dry-run --json', cwd);
  expect(JSON.parse(stdout)).toMatchObject({ jobs: 20, cells: [{ agent: './mine.mjs' }] });
  writeFileSync(join(cwd, 'studies/a.yaml'), 'envs: [Chain-v0]\nagents: [pslr]\n');
  expect(await bayesgym('run studies/a.yaml', cwd)).toEqual({
    code: 2,
    stdout: '',
    stderr: 'bayesgym: studies/a.yaml:2: unknown agent "pslr"; did you mean "psrl"?\n',
  });
}, 60_000);
