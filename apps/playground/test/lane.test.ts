import { catalogue, planExperiment, runPlan } from '@bayesgym/experiments';
import { expect, test } from 'vitest';
import { presets } from '../src/setup/presets.ts';
import { jobsOf } from '../src/setup/setup.ts';
import { Lane } from '../src/simulation/lane.ts';

/** Plays to the end, reading some of the maps and a frame every few ticks. */
function watch(job, ticksPerFrame = 37) {
  const lane = new Lane(job);
  const scores = [];
  for (;;) {
    for (let tick = 0; tick < ticksPerFrame; tick++) lane.tick();
    lane.survey.refresh(performance.now() + 0.5);
    const frame = lane.takeFrame();
    scores.push(...frame.newScores);
    if (frame.isDone) return { lane, frame, scores };
  }
}

const envs = catalogue.filter(
  ({ kind, options }) => kind === 'env' && !Object.values(options).some(({ required }) => required),
);

test.for(envs.map(({ id }) => id))('watching %s gives the run that an experiment gives', async (id) => {
  const [env, agent] = [{ id }, { id: 'bayesian-q' }];
  const experiment = {
    id: 'same',
    title: '',
    measure: 'return',
    envs: [env],
    agents: [agent],
    steps: 300,
    seeds: 1,
    firstSeed: 7,
  };
  const [run] = (await runPlan(planExperiment(experiment))).cells[0].runs;
  const { frame } = watch({ env, agent, steps: 300, seed: 7 });
  expect(frame.steps).toBe(300);
  expect(frame.total).toBeCloseTo(
    run.return.reduce((total, reward) => total + reward),
    8,
  );
});

test("once Deep Sea is solved, the maps show the diagonal's true values, and the way right", () => {
  const { lane } = watch(jobsOf(presets[0].setup)[0]);
  const { value, policy } = lane.survey.maps;
  for (let row = 0; row < 10; row++) {
    expect(value[11 * row]).toBeCloseTo(1 - 0.001 * (10 - row), 5);
    expect(lane.facts.actions[policy[11 * row]]).toBe('right');
  }
  expect(value[9]).toBeNaN();
});

test('the Deep Sea examples tell the truth on most seeds', () => {
  const finds = (job) =>
    Array.from({ length: 20 }, (_, at) => watch({ ...job, seed: 101 + at }, 1e4).scores.at(-1)).filter(
      (last) => last > 0.9,
    ).length;
  const [sampling, dithering] = jobsOf(presets[0].setup);
  expect(finds(sampling)).toBeGreaterThanOrEqual(18);
  expect(finds(dithering)).toBeLessThanOrEqual(2);
  expect(finds(jobsOf(presets[1].setup)[1])).toBeLessThanOrEqual(2);
});
