import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bayesgym, scratchFolder } from '../../../test/support/cli.js';
import { expectClose } from '../../../test/support/close.js';

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test('a clean log and one from a spreadsheet print the same JSON, with the values found by hand', async () => {
  const cwd = folderWith({
    'a.csv': 'observation,action,reward,next_observation,terminated\n0,0,0.5,1,false\n1,0,2,1,true\n1,1,4,1,true\n',
    'b.csv': '\uFEFFMay\r\nS;Action;Reward;S next;Done\r\n0;0;0,5;1;FALSE\r\n;;;;\r\n1;0;2;1;TRUE\r\n1;1,0;4;;TRUE\r\n',
  });
  const agent = '--agent lspi,discount=0.5 --json';
  const clean = await bayesgym(`fit a.csv ${agent}`, cwd);
  expect(await bayesgym(`fit b.csv ${agent} --column observation=s --column terminated=done`, cwd)).toEqual(clean);
  const { values, converged } = JSON.parse(clean.stdout);
  expect(converged).toBe(true);
  expectClose([...values[0].mean, ...values[1].mean], [2.5, 0, 2, 4], 1e-4);
});

test('a missing value exits with 2, naming its line and column, and the log is never saved over', async () => {
  const text = 'action,reward\n0,1\n\n1,\n';
  const cwd = folderWith({ 'a.csv': text });
  expect(await bayesgym('fit a.csv', cwd)).toEqual({
    code: 2,
    stdout: '',
    stderr: 'bayesgym: a.csv: line 4, column "reward": the value is missing; it must be a finite number\n',
  });
  expect((await bayesgym('fit a.csv --save ./a.csv', cwd)).stderr).toContain('would overwrite the log');
  expect(readFileSync(join(cwd, 'a.csv'), 'utf8')).toBe(text);
});

test('a saved agent keeps its labels, and is estimated on a log that lacks one of them', async () => {
  const header = 'observation,action,reward,probability\n';
  const cwd = folderWith({
    'may.csv': `${header}home,cake,0,0.3\nhome,coffee,0,0.3\nhome,tea,1,0.4\n`,
    'june.csv': `${header}home,coffee,0,0.5\nhome,tea,3,0.5\n`,
  });
  expect((await bayesgym('fit may.csv --save may.bgym', cwd)).stdout).toMatch(/home +0 +0 +1 +tea/);
  const { stdout } = await bayesgym('estimate june.csv --policy may.bgym --greedy --json', cwd);
  expect(JSON.parse(stdout).policies[0].inversePropensity.value).toBe(3);
  expect((await bayesgym('estimate june.csv', cwd)).stdout).toMatch(/always coffee[\s\S]*always tea/);
});

test('a recorded run can be fitted', async () => {
  const cwd = scratchFolder();
  await bayesgym('run --env FrozenLake-v1 --agent sarsa --steps 300 --seeds 1 --workers 1 --record --out out', cwd);
  const [file] = readdirSync(join(cwd, 'out/transitions'));
  const { stdout } = await bayesgym(`fit out/transitions/${file} --agent sarsa --env FrozenLake-v1 --json`, cwd);
  expect(JSON.parse(stdout)).toMatchObject({ rows: 300, spec: { observation: { n: 16 }, action: { n: 4 } } });
});
