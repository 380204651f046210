import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fu2013Options, gppapi } from '@bayesgym/agents-bayesian';
import { train } from '@bayesgym/core';
import { rbfGrid } from '@bayesgym/encoders';
import { makeEnv } from '@bayesgym/envs';
import { builtInExperiments, findExperiment, planExperiment, runPlan, withOverrides } from '@bayesgym/experiments';
import { claimFolder, runInFolder, threadPool } from '@bayesgym/experiments/node';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/support/cli.js';

const study = findExperiment('fu2013');

test.each(builtInExperiments())('$id is a valid experiment whose figures show its own agents', (experiment) => {
  const labels = planExperiment(experiment).cells.map(({ agent }) => agent.label ?? agent.id);
  expect(labels).toEqual(expect.arrayContaining((experiment.figures ?? []).flatMap((figure) => figure.agents ?? [])));
});

test('a job gives what the same seed gives in a program', async () => {
  const plan = planExperiment(
    withOverrides(study, { agents: [{ id: 'gppapi' }], seeds: 1, firstSeed: 8, episodes: 15 }),
  );
  const env = makeEnv('MountainCar-Fu2013', { seed: 8 });
  const encoder = rbfGrid({ space: env.spec.observation, centers: 6, width: Math.sqrt(0.82) });
  const expected = train({ env, agent: gppapi({ spec: env.spec, encoder, seed: 8, ...fu2013Options }), episodes: 15 });
  expect([...(await runPlan(plan)).cells[0].runs[0].steps]).toEqual(expected.map(({ steps }) => steps));
});

test("the paper's figures are dropped once the set-up is no longer the paper's", () => {
  const published = (overrides) => withOverrides(study, overrides).agents[0].published?.final;
  expect(published({ seeds: 3 })).toBe(83);
  expect(published({ envs: [{ id: 'MountainCar-v0' }] })).toBeUndefined();
  expect(published({ encoder: { id: 'rbf-grid' } })).toBeUndefined();
});

test('a label that looks like a formula stays text in episodes.csv', async () => {
  const agents = [{ id: 'sarsa', label: '=1+1,"x"' }];
  const plan = planExperiment(withOverrides(study, { agents, seeds: 1, steps: 1 }));
  const folder = scratchFolder();
  const executor = threadPool(1);
  await runInFolder(plan, await claimFolder(plan, folder), { executor }).finally(() => executor.close());
  expect(readFileSync(join(folder, 'episodes.csv'), 'utf8')).toContain(`MountainCar-Fu2013,"'=1+1,""x""",1,1,1,`);
});
