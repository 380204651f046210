import { randomStream, sample } from '@bayesgym/core';
import { decider } from '@bayesgym/decisions';
import { expect, test } from 'vitest';
import { agentIds, makeAgent } from './snapshots/subjects.js';

const discreteIds = agentIds.filter((id) => makeAgent(id, 1).agent.spec.action.kind === 'discrete');

test.each(discreteIds)(
  '%s learns the same from interleaved episodes, across a restart, as from one at a time',
  (id) => {
    const start = () => decider({ agent: makeAgent(id, 1).agent, seed: 1, now: () => 0 });
    const { observation, action, rewardRange = [0, 1] } = start().agent.spec;
    const rng = randomStream(1);
    // A mask of one action makes both orders take the same steps.
    const steps = ['a', 'b', 'a', 'b', 'a'].map((episode, at) => ({
      context: sample(observation, rng),
      options: { episode, mask: Array.from({ length: action.n }, (_, allowed) => allowed === at % action.n) },
      reward: rewardRange[at % 3 === 0 ? 1 : 0],
    }));
    const of = (episode) => (step) => step.options.episode === episode;
    const decide = (service) => (step) => ({ ...step, ...service.decide(step.context, step.options) });
    function finish(service, made, episode) {
      for (const { id, reward } of made.filter(of(episode)).toReversed()) service.reward(id, reward);
      service.endEpisode(episode);
    }

    const [inTurn, crashed, restarted] = [start(), start(), start()];
    for (const episode of 'ab') finish(inTurn, steps.filter(of(episode)).map(decide(inTurn)), episode);
    const made = steps.map(decide(crashed));
    restarted.restore(crashed.snapshot());
    for (const episode of 'ab') finish(restarted, made, episode);
    expect(restarted.tally()).toEqual({ pending: 0, learned: 5, dropped: 0, refused: 0 });
    expect(Buffer.compare(restarted.agent.snapshot(), inTurn.agent.snapshot())).toBe(0);
  },
);
