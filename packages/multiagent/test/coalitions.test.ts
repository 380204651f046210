import { randomStream } from '@bayesgym/core';
import { coalitionFormation, coalitionLearners, defineCoalitionProblem, workshop } from '@bayesgym/multiagent';
import { describe, expect, test } from 'vitest';
import { overSeeds } from './over-seeds.js';

const problem = workshop();
const bold = { members: [0, 2, 4], action: 1 };
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const teamsOf = ({ coalitions, actions }) =>
  coalitions.flatMap(({ members }) => Array.from({ length: actions }, (_, action) => ({ members, action })));

/** Four agents of three types, with three outcomes and arbitrary rules. */
function randomProblem(seed) {
  const rng = randomStream(seed);
  return defineCoalitionProblem({
    name: 'random',
    types: [0, 1, 2, 1],
    prior: [0.2, 0.5, 0.3],
    actions: 2,
    maxSize: 3,
    rewards: (_action, members) => [0, 1, 4].map((reward) => reward * members.length * rng.uniform(1, 1.5)),
    chances() {
      const weights = [rng.uniform(), rng.uniform(), rng.uniform()].map((weight) => weight ** 3);
      return weights.map((weight) => weight / sum(weights));
    },
  });
}

describe('beliefs', () => {
  test('under the prior, agent 0 values the bold trio at 90 · (0.05 + 2 · 0.1 + 0.9) / 4', () => {
    expect(coalitionFormation({ problem }).appraise(0, bold).value).toBeCloseTo(25.875, 12);
  });

  test.each([
    [1, 0.9 / 1.15],
    [0, 0.1 / 2.85],
  ])('outcome %d moves the belief that both partners are strong to %d, for members only', (outcome, chance) => {
    const society = coalitionFormation({ problem });
    society.observe({ ...bold, outcome });
    expect(society.belief(0, { 2: 1, 4: 1 })).toBeCloseTo(chance, 12);
    expect(society.belief(1, { 2: 1, 4: 1 })).toBe(0.25);
  });

  test('safe work teaches nothing, and is worth no information', () => {
    const society = coalitionFormation({ problem });
    const before = society.snapshot();
    society.observe({ ...bold, action: 0, outcome: 1 });
    expect(society.snapshot()).toEqual(before);
    expect(society.appraise(0, { ...bold, action: 0 }).information).toBe(0);
  });

  test.each([1, 2, 3])('information with lookahead %d equals that found by observing every sequence', (lookahead) => {
    const random = randomProblem(1);
    const discount = 0.9;
    const after = (team, outcomes) => {
      const society = coalitionFormation({ problem: random, lookahead: 0 });
      for (const outcome of outcomes) society.observe({ ...team, outcome });
      return society;
    };
    const own = teamsOf(random).filter(({ members }) => members.includes(0));
    const worth = (society) => Math.max(...own.map((team) => society.appraise(0, team).value / team.members.length));
    const team = { members: [0, 1], action: 1 };
    const { chances } = random.coalitions.find(({ bits }) => bits === 3).ventures[1];
    // Agent 0 has type 0, so the cast is 3 × the partner's type.
    const chanceOf = (outcomes) =>
      sum(random.prior.map((prior, type) => outcomes.reduce((all, x) => all * chances[9 * type + x], prior)));
    let [sequences, best] = [[[]], 0];
    for (let trials = 1; trials <= lookahead; trials++) {
      sequences = sequences.flatMap((outcomes) => [0, 1, 2].map((outcome) => [...outcomes, outcome]));
      const gain =
        sum(sequences.map((outcomes) => chanceOf(outcomes) * worth(after(team, outcomes)))) - worth(after(team, []));
      best = Math.max(best, (discount ** trials * gain) / trials / (1 - discount));
    }
    expect(best).toBeGreaterThan(1e-3);
    expect(coalitionFormation({ problem: random, lookahead, discount }).appraise(0, team).information).toBeCloseTo(
      best,
      10,
    );
  });

  test('after one failure, only a lookahead of two or more sees a reason to try the trio again', () => {
    const information = (lookahead) => {
      const society = coalitionFormation({ problem, lookahead });
      society.observe({ ...bold, outcome: 0 });
      return society.appraise(0, bold).information;
    };
    expect(information(2)).toBeGreaterThan(information(1) + 1);
  });
});

describe('negotiation', () => {
  const divisions = (units, members) =>
    members === 1
      ? [[units]]
      : Array.from({ length: units - members + 1 }, (_, less) =>
          divisions(units - less - 1, members - 1).map((rest) => [less + 1, ...rest]),
        ).flat();

  test('agreements partition the agents and their units, and the core test agrees with listing every division', () => {
    const verdicts = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const random = randomProblem(seed);
      const society = coalitionFormation({ problem: random, seed, units: 8, proposals: 3, discount: 0.5 });
      const payoff = (agent, team, units) => {
        const { value, information } = society.appraise(agent, team);
        return (units / 8) * value + information;
      };
      for (let round = 0; round < 15; round++) {
        const { coalitions } = society.playRound();
        expect(coalitions.flatMap(({ members }) => members).sort()).toEqual([0, 1, 2, 3]);
        const now = [];
        for (const team of coalitions) {
          expect([sum(team.units), team.units.every((units) => units >= 1)]).toEqual([8, true]);
          for (const [at, agent] of team.members.entries()) now[agent] = payoff(agent, team, team.units[at]);
        }
        const blocks = (team) =>
          divisions(8, team.members.length).some((units) =>
            team.members.every((agent, at) => payoff(agent, team, units[at]) > now[agent] + 1e-9),
          );
        const found = society.blockingTeam();
        expect(found ? blocks(found) : !teamsOf(random).some(blocks)).toBe(true);
        verdicts.add(found === undefined);
      }
    }
    expect(verdicts.size).toBe(2);
  });

  test('with the types known it reaches the core, with the best structure, and stays; without experiments it often sticks', () => {
    let stuck = 0;
    for (let seed = 1; seed <= 40; seed++) {
      const options = { problem, seed, beliefs: 'true', proposals: 2000 };
      const society = coalitionFormation(options);
      const agreed = society.negotiate();
      expect(society.blockingTeam()).toBeUndefined();
      expect(agreed).toMatchObject([bold, { members: [1, 3, 5], action: 0 }]);
      expect(society.negotiate()).toEqual(agreed);
      const timid = coalitionFormation({ ...options, experimentation: 0 });
      timid.negotiate();
      if (timid.blockingTeam()) stuck++;
    }
    expect(stuck).toBeGreaterThan(3);
  });
});

test('on Workshop all four learners beat no learning, and looking ahead beats being myopic', () => {
  const perRound = (options, seeds) =>
    overSeeds(seeds, (seed) => {
      const society = coalitionFormation({ problem, seed, ...options });
      return sum(Array.from({ length: 200 }, () => society.playRound().reward)) / 200;
    });
  const none = perRound({ beliefs: 'prior' }, 20);
  const scores = Object.fromEntries(
    Object.entries(coalitionLearners).map(([id, options]) => [
      id,
      perRound(options, options.lookahead === 0 ? 40 : 20),
    ]),
  );
  for (const { low } of Object.values(scores)) expect(low).toBeGreaterThan(none.high);
  expect(scores['nm-fn'].low).toBeGreaterThan(scores['m-fn'].high);
  expect(scores['nm-osp'].low).toBeGreaterThan(scores['m-osp'].high);
  expect(scores['nm-fn'].mean).toBeGreaterThan(105);
});

test('a snapshot resumes bit for bit, looking changes nothing, and other rules are refused', () => {
  const [society, copy] = [3, 4].map((seed) => coalitionFormation({ problem, seed, proposals: 1 }));
  for (let round = 0; round < 37; round++) society.playRound();
  copy.restore(society.snapshot());
  for (let round = 0; round < 60; round++) {
    copy.blockingTeam();
    expect(copy.playRound()).toEqual(society.playRound());
  }
  expect(copy.snapshot()).toEqual(society.snapshot());
  const [first, second] = [1, 2].map((seed) => coalitionFormation({ problem: randomProblem(seed) }));
  expect(() => first.restore(second.snapshot())).toThrow('checksum');
});

describe('refusals', () => {
  const pairs = {
    name: 'pairs',
    types: [0, 1],
    prior: [0.5, 0.5],
    actions: 1,
    rewards: () => [0, 1],
    chances: () => [0.5, 0.5],
  };

  test.each([
    [
      { types: Array(20).fill(0) },
      '20 agents form 1,048,575 coalitions of up to 20, with 1 actions and 1,048,576 type profiles',
    ],
    [{ types: Array(5000).fill(0) }, 'too large to enumerate'],
    [{ chances: () => [0.5, 0.6] }, 'chances(0, [0], [0]) must be numbers >= 0 that sum to 1'],
    [{ chances: () => [1] }, '2 numbers, like the rewards'],
    [{ rewards: () => [-3, 1] }, 'the expected reward'],
    [{ types: [0, 2] }, 'integers from 0 to 1'],
    [{ prior: [1, 0] }, 'above 0 for every type'],
  ])('a faulty problem', (fields, message) => {
    expect(() => defineCoalitionProblem({ ...pairs, ...fields })).toThrow(message);
  });

  test('a lookahead with too many outcomes', () => {
    const chances = (_action, [type]) => Array.from({ length: 50 }, (_, outcome) => Number(outcome === type));
    const wide = defineCoalitionProblem({ ...pairs, rewards: () => Array(50).fill(1), chances });
    expect(() => coalitionFormation({ problem: wide, lookahead: 10 })).toThrow('too large to enumerate');
    expect(() => coalitionFormation({ problem: wide }).observe({ members: [0], action: 0, outcome: 7 })).toThrow(
      'possible',
    );
  });

  test.each([
    [{ members: [0, 0] }, 'different agents'],
    [{ members: [0, 1, 2, 3] }, '1 to 3'],
    [{ action: 2 }, 'action must be'],
    [{ outcome: 0.5 }, 'outcome must be'],
  ])('a faulty outcome changes nothing', (fields, message) => {
    const society = coalitionFormation({ problem });
    const before = society.snapshot();
    expect(() => society.observe({ ...bold, outcome: 1, ...fields })).toThrow(message);
    expect(society.snapshot()).toEqual(before);
  });
});
