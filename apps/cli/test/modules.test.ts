import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bayesgym, scratchFolder } from '../../../test/support/cli.js';
import { pythonTest } from '../../../test/support/python.js';

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return cwd;
}

/** The returns in episodes.csv, by a key made of the leading columns. */
function returnsBy(cwd, columns) {
  const lines = readFileSync(join(cwd, 'results/run/episodes.csv'), 'utf8').trim().split('\n').slice(1);
  const found = {};
  for (const cells of lines.map((line) => line.split(','))) {
    const key = cells.slice(0, columns).join();
    found[key] = [...(found[key] ?? []), Number(cells.at(-2))];
  }
  return found;
}

const ESM = "import { defineEnv, defineFactory, discrete, envOptions } from '@bayesgym/core';\n";
const CJS = "const { defineEnv, discrete } = require('@bayesgym/core');\n";
const lottery = (fields = 'seed') => `defineEnv({
  name: 'lottery', observation: discrete(1), action: discrete(2), maxSteps: 3, ${fields},
  initial() {}, transition() {}, reward: (_state, _action, _next, rng) => rng.uniform(),
})`;

test('every way to write an environment gives the same runs, and seeds differ even if it drops its own', async () => {
  const files = {
    'plain.ts': `\uFEFF${ESM}export default ({ seed }: { seed: number }) => ${lottery()};`.replaceAll('\n', '\r\n'),
    'factory.mts': `${ESM}export const helper = () => 1;
      export const made = defineFactory('env', { id: 'L', description: '', options: envOptions(3) }, ({ seed }) => ${lottery()});`,
    'named.mjs': `${ESM}export const size = 3; export function make({ seed }) { return ${lottery()}; }`,
    'awaits.js': `${ESM}await 0; export default () => ${lottery('seed: 7')};`,
    'object.ts': `${ESM}export default ${lottery('seed: 7')};`,
    'whole.cjs': `${CJS}module.exports = ({ seed }) => ${lottery()};`,
    'table.js': `${CJS}exports.make = ({ seed }) => ${lottery()};`,
  };
  const cwd = folderWith(files);
  const envs = Object.keys(files).map((name) => `--env ./${name}`);
  const { code, stderr } = await bayesgym(`run ${envs.join(' ')} --agent sarsa --seeds 2 --episodes 2`, cwd);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const [first, ...others] = Object.values(returnsBy(cwd, 1));
  expect(new Set(first).size).toBe(4);
  expect(others).toEqual(Array(6).fill(first));
});

test("a user's agent and encoder take options, and give what the built-in ones that they wrap give", async () => {
  const cwd = folderWith({
    'agent.ts': `import { sarsa } from '@bayesgym/agents-classical';
      export default ({ decay, ...rest }) => sarsa({ ...rest, lambda: decay });`,
    'encoder.ts': `import { rbfGrid } from '@bayesgym/encoders';
      export default ({ space, side }) => rbfGrid({ space, centers: side });`,
  });
  const agents = [
    './agent.ts,decay=0.5,encoder=./encoder.ts,encoder.side=4',
    'sarsa,lambda=0.5,encoder=rbf-grid,encoder.centers=4',
  ];
  const line = `run --env MountainCar-Fu2013 --agent ${agents.join(' --agent ')} --seeds 2 --episodes 5 --json`;
  const [ours, builtIn] = JSON.parse((await bayesgym(line, cwd)).stdout).cells;
  expect(ours.runs).toBe(2);
  expect(ours.curve).toEqual(builtIn.curve);
});

test.each([
  ['--env ./absent.ts', '', './absent.ts: no such file'],
  ['--env ./m.ts', 'export default (\n;', 'could not be loaded'],
  ['--env ./m.ts', "import x from 'no-such-package'; export default x;", 'no-such-package'],
  ['--env ./m.ts', 'export const size = 3;', 'it exports no environment'],
  ['--env ./m.ts', 'export const a = () => 1, b = () => 2;', 'any of a, b'],
  ['--env ./m.ts', 'export default () => 1;', 'returned 1, which is no environment'],
  ['--env ./m.ts,sise=2', `${ESM}export default ({ seed, size }) => ${lottery()};`, 'did you mean "size"?'],
  [
    '--env MountainCar-v0 --agent ./m.ts',
    "import { sarsa } from '@bayesgym/agents-classical'; export default ({ spec }) => sarsa({ spec });",
    'ignores its seed',
  ],
])('%s holding %j gets one line and exit code 2', async (flags, source, message) => {
  const cwd = folderWith({ 'm.ts': source });
  const { code, stderr } = await bayesgym(`run ${flags} --agent sarsa`, cwd);
  expect(stderr).toContain(message);
  expect([code, stderr.split('\n').length - 1, readdirSync(cwd)]).toEqual([2, 1, ['m.ts']]);
});

test('runs that no seed tells apart are remarked on, and what a module prints stays off stdout', async () => {
  const cwd = folderWith({
    'still.js': "console.log('hello'); export default () => ({ act: () => 1, learn() {}, startEpisode() {} });",
  });
  const { stdout, stderr } = await bayesgym('run --env Loop-v0 --agent ./still.js --seeds 2 --json', cwd);
  const [{ remarks, metrics }] = JSON.parse(stdout).cells;
  expect(metrics.total.value).toBe(400);
  expect(remarks).toEqual([expect.stringContaining('every seed gave the same episodes')]);
  expect(stderr).toContain('hello');
});

pythonTest('a Gymnasium id runs in workers, the same in one as in two', async () => {
  const line = 'run --env gymnasium:CartPole-v1,maxSteps=50 --agent sarsa --seeds 2 --episodes 3 --json --workers';
  const curves = [];
  for (const workers of [1, 2]) curves.push(JSON.parse((await bayesgym(`${line} ${workers}`)).stdout).cells[0].curve);
  expect(curves[0].points).toHaveLength(3);
  expect(curves[1]).toEqual(curves[0]);
});
