import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { blankExperiment, planExperiment, runPlan } from '@bayesgym/experiments';
import { claimFolder, loadFactories, readResults, runInFolder, threadPool } from '@bayesgym/experiments/node';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder } from '../../../test/support/cli.js';

const pool = threadPool(1);
afterAll(() => pool.close());

const read = (...path) => readFileSync(join(...path), 'utf8');
const contentsOf = (folder) => readdirSync(folder).map((file) => [file, read(folder, file)]);
const SMALL = { envs: [{ id: 'Chain-v0' }], agents: [{ id: 'sarsa' }, { id: 'psrl', label: 'é, "x"' }], steps: 20 };

async function planOf(changes = {}) {
  const experiment = { ...blankExperiment, ...SMALL, seeds: 3, ...changes };
  return planExperiment(experiment, await loadFactories(experiment));
}

/** Also gives the seeds of the jobs that were run. */
async function run(folder, changes = {}) {
  const plan = await planOf(changes);
  const seeds = [];
  const executor = { capacity: 1, run: (task) => seeds.push(task.job.seed) && pool.run(task) };
  return { ...(await runInFolder(plan, await claimFolder(plan, folder), { executor })), seeds };
}

test('what is read back is exactly what the jobs give in memory, with its versions and resolved options', async () => {
  const folder = scratchFolder();
  const changes = { envs: [{ id: 'Chain-v0' }, { id: 'MountainCar-v0' }] };
  await run(folder, changes);
  const { cells, versions } = readResults(folder);
  const untimed = (cell) => [...cell.runs].map((own) => ({ ...own, seconds: 0 }));
  expect(cells.map(untimed)).toEqual((await runPlan(await planOf(changes))).cells.map(untimed));
  expect(versions).toMatchObject({ node: process.versions.node, '@bayesgym/envs': expect.any(String) });
  expect(cells[3]).toMatchObject({
    resolved: { options: { discount: 0.99 } },
    resolvedEnv: { options: { maxSteps: 200 } },
    resolvedWrappers: [{ id: 'discretize-observations', options: { bins: [16, 16] } }],
  });
});

test('a journal cut or blanked anywhere is completed to the same episodes', async () => {
  const folder = scratchFolder();
  await run(folder);
  const [expected, journal] = [read(folder, 'episodes.csv'), readFileSync(join(folder, 'runs.jsonl'))];
  const place = fc.noBias(fc.nat(journal.length));
  const property = fc.asyncProperty(place, place, async (end, blank) => {
    const damaged = Buffer.from(journal).fill(0, blank, Math.min(blank + 50, journal.length));
    writeFileSync(join(folder, 'runs.jsonl'), damaged.subarray(0, end));
    rmSync(join(folder, 'episodes.csv'));
    await run(folder);
    expect(read(folder, 'episodes.csv')).toBe(expected);
    expect(readResults(folder).cells.map(({ missing }) => missing)).toEqual([0, 0]);
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
});

test('more seeds run only the new ones, and fewer lose nothing', async () => {
  const [grown, direct] = [scratchFolder(), scratchFolder()];
  await run(direct, { seeds: 5 });
  await run(grown);
  expect((await run(grown, { seeds: 5, title: 'Retitled' })).seeds).toEqual([4, 5, 4, 5]);
  const fewer = await run(grown, { seeds: 2 });
  expect(fewer).toMatchObject({ seeds: [], holdsMoreSeeds: true, summary: { cells: [{ runs: 2 }, { runs: 2 }] } });
  expect(read(grown, 'episodes.csv')).toBe(read(direct, 'episodes.csv'));
  expect(readResults(grown).cells.map(({ runs }) => [...runs].length)).toEqual([5, 5]);
});

test('a tuned experiment keeps its search inside its folder, and runs neither twice', async () => {
  const folder = scratchFolder();
  const agents = [{ id: 'sarsa', sweep: { lambda: [0, 0.9] } }];
  const changes = { agents, tuning: { seeds: 2, firstSeed: 50, maximize: 'total' } };
  expect((await run(folder, changes)).seeds).toEqual([50, 51, 50, 51, 1, 2, 3]);
  expect((await run(folder, { ...changes, seeds: 4 })).seeds).toEqual([4]);
  expect(readResults(folder).search.cells).toHaveLength(2);
  await expect(run(folder, { ...changes, tuning: { ...changes.tuning, seeds: 3 } })).rejects.toThrow(
    'another experiment',
  );
});

test('a folder is left as it is by another length, first seed or option, or a change in an imported file', async () => {
  const [folder, directory] = [scratchFolder(), scratchFolder()];
  const write = (file, text) => writeFileSync(join(directory, file), text);
  write(
    'env.ts',
    "import { makeEnv } from '@bayesgym/envs'; import { id } from './id.js'; export default ({ seed }) => makeEnv(id, { seed });",
  );
  write('id.ts', "export const id = 'Chain-v0';\n");
  const own = { envs: [{ id: './env.ts' }], directory };
  await run(folder, own);
  write('id.ts', "\uFEFFexport const id = 'Chain-v0';\r\n");
  expect((await run(folder, own)).seeds).toEqual([]);

  const before = contentsOf(folder);
  await expect(run(folder, { ...own, steps: 21 })).rejects.toThrow('its settings differ');
  await expect(run(folder, { ...own, firstSeed: 2 })).rejects.toThrow('its first seed is 1');
  await expect(run(folder, { ...own, agents: [{ id: 'sarsa', options: { lambda: 0 } }] })).rejects.toThrow('another');
  write('id.ts', "export const id = 'Loop-v0';\n");
  await expect(run(folder, own)).rejects.toThrow('./env.ts has changed since');
  expect(contentsOf(folder)).toEqual(before);
});

test.each(['experiment.json', 'runs.jsonl', 'episodes.csv', 'summary.json'])(
  "a user's own %s is safe",
  async (file) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, file), '{"format": 1}');
    await expect(run(folder)).rejects.toThrow(`already has its own ${file}`);
    expect(contentsOf(folder)).toEqual([[file, '{"format": 1}']]);
    expect(() => readResults(folder)).toThrow('is not a result folder');
  },
);

test('of several runs that start at once, one gets the folder', async () => {
  const [plan, folder] = [await planOf(), scratchFolder()];
  const claims = await Promise.allSettled([1, 2, 3].map(() => claimFolder(plan, folder)));
  expect(claims.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected', 'rejected']);
  claims.find(({ value }) => value).value.lock.release();
});

// Written by the first release, and never to be made again.
const FIRST_FORMAT = fileURLToPath(new URL('fixtures/results-format-1', import.meta.url));

test('a folder of format 1 opens, and gives the episodes that were written with it', () => {
  const { cells } = readResults(FIRST_FORMAT);
  const rows = cells.flatMap(({ runs }) =>
    [...runs].flatMap((own) =>
      Array.from(own.steps, (steps, at) => `${own.seed},${at + 1},${steps},${own.return[at]}`),
    ),
  );
  expect(rows).toEqual(read(FIRST_FORMAT, 'episodes.csv').match(/(?<=,)\d+,\d+,\d+,[^,]+(?=,(true|false)$)/gm));
  expect(cells.flatMap(({ failures }) => failures)).toContainEqual({
    seed: 1,
    error: expect.stringContaining('diverged'),
  });
});

test('results of other versions, or of a later format, are not mixed with', async () => {
  const folder = scratchFolder();
  cpSync(FIRST_FORMAT, folder, { recursive: true });
  const manifest = JSON.parse(read(folder, 'experiment.json'));
  const rewrite = (changes) =>
    writeFileSync(join(folder, 'experiment.json'), JSON.stringify({ ...manifest, ...changes }));
  rewrite({ versions: { ...manifest.versions, '@bayesgym/experiments': '99.0.0' } });
  await expect(run(folder)).rejects.toThrow('made with @bayesgym/experiments 99.0.0');
  rewrite({ format: 99 });
  await expect(run(folder)).rejects.toThrow('a later release');
  expect(() => readResults(folder)).toThrow('upgrade bayesgym');
});
