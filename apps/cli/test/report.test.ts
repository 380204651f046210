import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bayesgym, scratchFolder } from '../../../test/support/cli.js';

const RUN = 'run --env Chain-v0 --steps 50 --seeds 3 --workers 1';

test('two folders make one page and its exports, which replace nothing but their own earlier selves', async () => {
  const cwd = scratchFolder();
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  await bayesgym(`${RUN} --agent psrl --out ours`, cwd);
  await bayesgym(`${RUN} --agent q-learning --out theirs`, cwd);

  expect(await bayesgym('report ours theirs --export paper', cwd)).toMatchObject({ code: 0, stderr: '' });
  expect(read('report.html')).toContain('over q-learning');
  const totals = read('ours/episodes.csv')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => Number(row.split(',')[5]));
  const [agent, total] = read('paper/chain-v0_results.csv').split('\n')[1].split(',');
  expect([agent, Number(total)]).toEqual(['psrl', (totals[0] + totals[1] + totals[2]) / 3]);
  const png = readFileSync(join(cwd, 'paper/chain-v0_regret.png'));
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1920]);

  expect(await bayesgym('report ours --export paper --format LaTeX,svg', cwd)).toMatchObject({ code: 0 });
  expect(read('paper/chain-v0_results.tex')).not.toContain('q-learning');

  writeFileSync(join(cwd, 'paper/chain-v0_results.tex'), 'edited');
  const before = read('paper/chain-v0_regret.svg');
  const edited = await bayesgym('report ours theirs --export paper --format svg,tex', cwd);
  expect(edited).toMatchObject({ code: 2, stderr: expect.stringContaining('chain-v0_results.tex') });
  writeFileSync(join(cwd, 'report.html'), 'mine');
  expect(await bayesgym('report ours theirs', cwd)).toMatchObject({ code: 2 });
  expect(['paper/chain-v0_results.tex', 'paper/chain-v0_regret.svg', 'report.html'].map(read)).toEqual([
    'edited',
    before,
    'mine',
  ]);
});

test.each([
  ['report empty', '"empty" is not a result folder'],
  ['report empty --export out --format pgn', 'did you mean "png"?'],
  ['report empty --format png', '--format needs --export'],
])('bayesgym %s is refused, and writes nothing', async (line, message) => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'empty'));
  expect(await bayesgym(line, cwd)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd, { recursive: true })).toEqual(['empty']);
});
