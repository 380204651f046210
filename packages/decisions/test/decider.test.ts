import { bernoulliThompson, linearThompson, psrl } from '@bayesgym/agents-bayesian';
import { sarsa } from '@bayesgym/agents-classical';
import { box, discrete, epsilonGreedy, randomStream, thompson } from '@bayesgym/core';
import { decider } from '@bayesgym/decisions';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';
import { loop, oneState } from '../../../test/support/tasks.js';

const spec = { observation: box({ low: [0, 0], high: [1, 1] }), action: discrete(3) };

function setUp(options = {}, agent = linearThompson({ spec })) {
  const [clock, log, changes] = [{ time: 0 }, [], []];
  const hooks = {
    now: () => clock.time,
    onSettled: (row) => log.push(row),
    onChange: (change) => changes.push(change),
  };
  return { clock, log, changes, agent, service: decider({ agent, seed: 1, expireAfter: 100, ...hooks, ...options }) };
}

describe('late rewards', () => {
  test('after a restart, rewards in reverse order give the in-order posterior', () => {
    const [before, after] = [setUp(), setUp()];
    const made = [
      [0, 1],
      [1, 0.5],
      [0.2, 0.3],
    ].map((context) => before.service.decide(context));
    after.service.restore(before.service.snapshot());
    for (const at of [0, 1, 2]) before.service.reward(made[at].id, at * at);
    for (const at of [2, 1, 0]) expect(after.service.reward(made[at].id, at * at)).toBe('accepted');
    for (const part of ['mean', 'sd'])
      expectClose(after.agent.values([1, 1])[part], before.agent.values([1, 1])[part], 1e-9);
  });

  test('a repeated id counts once, and unknown and expired ones are reported', () => {
    const { service, clock, log } = setUp();
    const context = [0.5, 0.25];
    const [first, second] = [service.decide(context, { mask: [0, 1, 0] }), service.decide(context)];
    context.fill(9);
    clock.time = 99;
    expect([1, 0].map((reward) => service.reward(first.id, reward))).toEqual(['accepted', 'duplicate']);
    const strays = ['', 'x', `${second.id}0`, `${second.id}.0`, setUp().service.decide([0, 0]).id];
    expect(strays.map((id) => service.reward(id, 1))).toEqual(strays.map(() => 'unknown'));
    clock.time = 100;
    expect(service.reward(second.id, 1)).toBe('expired');
    expect(service.tally()).toEqual({ pending: 0, learned: 1, dropped: 1, refused: 0 });
    const row = {
      id: first.id,
      observation: Float64Array.of(0.5, 0.25),
      mask: Uint8Array.of(0, 1, 0),
      terminated: true,
    };
    expect(log).toMatchObject([{ ...row, action: 1, reward: 1, probability: expect.closeTo(1) }]);
  });

  test('an unanswered decision takes missingReward, on time or when it is crowded out', () => {
    const { service, clock, log } = setUp({ missingReward: -1, maxPending: 2 });
    const ids = [0, 1, 2].map(() => service.decide([0, 0]).id);
    expect(log.map(({ id, reward }) => [id, reward])).toEqual([[ids[0], -1]]);
    clock.time = 100;
    expect(service.tally()).toMatchObject({ pending: 0, learned: 3 });
  });

  test('the id of a decision that a crash lost is not given again', () => {
    const { service } = setUp();
    const kept = service.decide([0, 0]);
    const saved = service.snapshot();
    const lost = service.decide([0, 0]);
    for (const restarted of [service, setUp().service]) {
      restarted.restore(saved);
      const fresh = restarted.decide([0, 0]);
      expect([lost, kept, fresh].map(({ id }) => restarted.reward(id, 1))).toEqual(['unknown', 'accepted', 'accepted']);
    }
  });

  test('bad input changes nothing, and a refused reward leaves its decision waiting', () => {
    const { service, clock } = setUp({ missingReward: 3 }, bernoulliThompson({ spec: oneState(2) }));
    service.reward(service.decide(0).id, 1);
    const { id } = service.decide(0);
    const before = service.snapshot();
    expect(() => service.reward(id, 2)).toThrow('from 0 to 1');
    expect(() => service.reward(id, Number.NaN)).toThrow('finite');
    expect(() => service.decide(1)).toThrow('the context must be');
    expect(() => service.decide(0, { mask: [0, 0] })).toThrow('allows no action');
    expect(() => service.decide(0, { epsiode: 'a' })).toThrow('episode');
    expect(() => service.restore(setUp().service.snapshot())).toThrow('spec.observation');
    expect(() => service.restore(before.subarray(0, 99))).toThrow('cut off');
    expect(service.snapshot()).toEqual(before);
    clock.time = 100;
    expect(service.tally()).toMatchObject({ pending: 0, refused: 1, lastRefusal: expect.stringMatching('got 3') });
  });

  test('pending decisions outlive new actions, added at once or by a deploy', () => {
    const withActions = (n) => setUp({}, linearThompson({ spec: { ...spec, action: discrete(n) } }));
    const [old, deployed] = [withActions(32), withActions(33)];
    const mask = Array.from({ length: 32 }, (_, action) => action === 31);
    const [first, second] = [0, 1].map((x) => old.service.decide([x, 1], { mask }));
    old.service.reward(first.id, 5);
    deployed.service.restore(old.service.snapshot());
    old.agent.addAction();
    for (const { service, log } of [old, deployed]) {
      expect(service.decide([0, 0], { mask: [...mask.map(() => false), true] }).action).toBe(32);
      service.reward(second.id, 7);
      expect(log.at(-1)).toMatchObject({
        action: 31,
        observation: Float64Array.of(1, 1),
        mask: Uint8Array.from([...mask, 0]),
      });
    }
    expectClose(deployed.agent.values([1, 0]).mean, old.agent.values([1, 0]).mean, 1e-9);
    expect(() => withActions(32).service.restore(old.service.snapshot())).toThrow('spec.action.n is 33');
  });
});

describe('probabilities', () => {
  test('ε 0.1 over 4 actions gives 0.925 and 0.025, and actions come that often', () => {
    const exploration = epsilonGreedy({ epsilon: 0.1 });
    const { service } = setUp({}, linearThompson({ spec: oneState(4), priorMean: [0, 0, 1, 0], exploration }));
    const made = Array.from({ length: 10_000 }, () => service.decide(0));
    for (const action of [0, 1, 2, 3]) {
      const own = made.filter((decision) => decision.action === action);
      expect(own[0].probability).toBeCloseTo(action === 2 ? 0.925 : 0.025, 12);
      expect(Math.abs(own.length / 10_000 - own[0].probability)).toBeLessThan(0.008);
    }
  });

  test.each([
    [undefined, false, 0.002],
    [thompson(), true, 0.02],
  ])('N(1, 1) against N(0, 1) gives 0.760, marked if estimated', (exploration, estimated, tolerance) => {
    const prior = { priorMean: [1, 0], noiseVariance: 1, priorWeight: 1 };
    const decision = setUp({}, linearThompson({ spec: oneState(2), exploration, ...prior })).service.decide(0);
    expectClose(decision.probabilities, [0.76, 0.24], tolerance);
    expect(decision).toMatchObject({ estimated, values: { mean: Float64Array.of(1, 0), sd: Float64Array.of(1, 1) } });
  });

  test('replicas without a seed do not draw alike', () => {
    const actions = () => {
      const service = decider({ agent: linearThompson({ spec }) });
      return Array.from({ length: 50 }, () => service.decide([0, 0]).action);
    };
    expect(actions()).not.toEqual(actions());
  });
});

describe('episodes', () => {
  const finite = { observation: discrete(6), action: discrete(2) };

  test.each([sarsa, psrl])('interleaved ones teach $id what they would one after the other', (factory) => {
    const { service, agent } = setUp({}, factory({ spec: finite }));
    const made = [0, 3, 1, 4, 2].map((state) => ({
      state,
      ...service.decide(state, { episode: state < 3 ? 'a' : 'b' }),
    }));
    service.endEpisode('a');
    service.endEpisode('b', { context: 5, mask: [1, 0] });
    for (const { id, state } of made.toReversed()) service.reward(id, state + 1);
    const direct = factory({ spec: finite });
    const at = (state) => made.find((decision) => decision.state === state)?.action;
    const endings = { 2: { terminated: true }, 4: { truncated: true, nextMask: [1, 0] } };
    for (const state of [3, 4, 0, 1, 2]) {
      const sequel = endings[state] ?? { nextAction: at(state + 1) };
      direct.learn(
        loop({
          observation: state,
          action: at(state),
          reward: state + 1,
          nextObservation: state + (state === 2 ? 0 : 1),
          ...sequel,
        }),
      );
    }
    for (const state of [0, 1, 2, 3, 4]) expect(agent.values(state).mean).toEqual(direct.values(state).mean);
    expect(service.endEpisode('a')).toBe(false);
  });

  test('a step that is never answered cuts its episode, and an abandoned one ends where it stopped', () => {
    const { service, clock, log } = setUp({}, sarsa({ spec: finite }));
    const made = [0, 1, 2, 3].map((state) => service.decide(state, { episode: 'a' }));
    for (const at of [0, 2, 3]) service.reward(made[at].id, 1);
    expect(log).toEqual([]);
    clock.time = 100;
    expect(service.tally()).toMatchObject({ pending: 0, learned: 3, dropped: 1 });
    expect(log).toMatchObject([
      { observation: 0, nextObservation: 1, terminated: false, truncated: true },
      { observation: 2, nextObservation: 3, terminated: false },
      { observation: 3, terminated: true },
    ]);
  });

  test('one without end is learned as it goes', () => {
    const { service } = setUp({}, sarsa({ spec: finite }));
    for (let step = 0; step < 1000; step++) service.reward(service.decide(0, { episode: 'a' }).id, 1);
    expect(service.tally()).toMatchObject({ learned: 768, pending: 232 });
  });
});

test.each([1, 2, 3])('in any order of calls each reward is learned once, and a replay ends the same (%i)', (seed) => {
  const rng = randomStream(seed);
  const wide = { observation: box({ low: new Array(900).fill(0), high: new Array(900).fill(1) }), action: discrete(3) };
  const encoder = { size: 1, encode: (context) => Float64Array.of(context[0]) };
  const make = () => setUp({ expireAfter: 600, missingReward: -1 }, sarsa({ spec: wide, encoder }));
  const [{ service, clock, log, changes }, replayed] = [make(), make()];
  const made = [];
  for (; clock.time < 2000; clock.time++) {
    const [episode, roll] = [`user ${rng.integer(20)}`, rng.uniform()];
    if (roll < 0.4 || made.length === 0) {
      const context = new Float64Array(900).fill(rng.uniform());
      const { id, action } = service.decide(context, roll < 0.15 ? { episode, mask: [1, 0, 1] } : {});
      made.push({ id, action, x: context[0], time: clock.time, reward: -1 });
    } else if (roll < 0.45) service.endEpisode(episode, roll < 0.43 ? {} : { context: new Float64Array(900) });
    else {
      const decision = made[made.length - 1 - rng.integer(Math.min(made.length, 300))];
      const isDue = decision.reward === -1 && clock.time < decision.time + 600;
      expect(service.reward(decision.id, roll) === 'accepted').toBe(isDue);
      if (isDue) decision.reward = roll;
    }
    if (clock.time !== 900) continue;
    replayed.service.restore(service.snapshot());
    changes.length = 0;
  }
  for (const change of JSON.parse(JSON.stringify(changes))) replayed.service.replay(change);
  replayed.clock.time = clock.time;
  expect(replayed.service.tally()).toEqual(service.tally());
  expect(Buffer.compare(replayed.service.snapshot(), service.snapshot())).toBe(0);
  expect(() => replayed.service.replay(changes.find(({ type }) => type === 'decision'))).toThrow('the next after');
  clock.time += 600;
  service.tally();
  const learned = log.map(({ id, action, observation, time, reward }) => ({
    id,
    action,
    x: observation[899],
    time,
    reward,
  }));
  expect(learned.sort((a, b) => a.time - b.time)).toEqual(made);
});
