import { type Agent, discrete, train } from '@bayesgym/core';
import { gridWorld } from '@bayesgym/envs';
import {
  bol,
  bvpi,
  coalitionFormation,
  defineCoalitionProblem,
  defineGame,
  fictitiousPlay,
  type Game,
  gridSuccessors,
  implicitImitation,
  jal,
  liveMentor,
  playGame,
  type Seat,
  seededSeats,
  wolfPhc,
} from '@bayesgym/multiagent';
import { scalingOf, timingOf } from '../measuring/scaling.js';
import { SEED as seed } from '../measuring/timing.js';
import type { Measurement } from '../table/row.js';
import { openMap } from '../workloads/environments.js';
import type { Workload } from '../workloads/workload.js';

type Shape = readonly [states: number, actions: number, seats: number];
type Learner = ((seat: Seat) => Agent) & { readonly id: string };

/** The costly ones are timed over their first steps, which are their slowest, since every belief is still moving. */
const FEW_STEPS = 4;
const LEARNERS: readonly [learner: Learner, states: number, steps: number][] = [
  [bvpi, 20, FEW_STEPS],
  [bol, 10, FEW_STEPS],
  [fictitiousPlay, 20, FEW_STEPS],
  [jal, 20, 1000],
  [wolfPhc, 20, 1000],
];
const WATCHED_STEPS = 300;

/** A ring that the team goes round by agreeing, and that pays once a lap. */
function ring([states, actions, seats]: Shape): Game {
  return defineGame({
    name: 'ring',
    seed,
    observation: discrete(states),
    actions: Array.from({ length: seats }, () => discrete(actions)),
    rewardValues: [0, 1],
    transition(state, joint, rng, out, rewards) {
      if (joint[0] !== joint[seats - 1] && rng.uniform() < 0.9) return;
      out[0] = (state[0]! + 1) % states;
      rewards.fill(Number(out[0] === 0));
    },
  });
}

function playing(name: string, learner: Learner, usual: number, steps: number, actions = 2, seats = 2): Workload {
  const prepare = (states: number) => {
    const game = ring([states, actions, seats]);
    const players = seededSeats(game, seed).map((seat) => learner(seat));
    return () => {
      playGame({ game, players, steps });
      return players;
    };
  };
  return { name: `${learner.id}, a seat's step ${name}`, unit: 'µs', usual, count: steps * seats, prepare };
}

const imitating: Workload = {
  name: 'an observer and its mentor, a step among 1,000 states',
  unit: 'µs',
  usual: 1000,
  count: WATCHED_STEPS,
  prepare(states) {
    const side = Math.ceil(Math.sqrt(states + 1));
    const makeEnv = (seed: number) => gridWorld({ map: openMap(side), slip: 0.2, seed });
    const env = makeEnv(seed);
    const arrivalRewards = Array.from({ length: side * side }, (_, cell) => Number(cell === side * side - 1));
    const agent = implicitImitation({ spec: env.spec, seed, arrivalRewards, successors: gridSuccessors(side, side) });
    // The mentor heads down the diagonal.
    const actor = { act: (state: unknown) => (Number(state) % side < Number(state) / side ? 1 : 2) };
    const show = liveMentor({ env: makeEnv(seed + 1), actor });
    return () => {
      for (let step = 0; step < WATCHED_STEPS; step++) show(agent);
      train({ env, agent, steps: WATCHED_STEPS });
      return agent;
    };
  },
};

function negotiating(agents: number, types: number): Workload {
  const problem = defineCoalitionProblem({
    name: 'teams',
    types: Array.from({ length: agents }, (_, agent) => agent % types),
    prior: Array(types).fill(1 / types),
    actions: 2,
    maxSize: 3,
    rewards: (action, { length }) => [0, (1 + 2 * action) * length ** 1.2],
    chances(action, cast) {
      const success = action === 0 ? 0.8 : cast.reduce((chance, type) => (chance * (type + 1)) / types, 0.9);
      return [1 - success, success];
    },
  });
  const prepare = (rounds: number) => {
    const society = coalitionFormation({ problem, seed, lookahead: 2 });
    return () => Array.from({ length: rounds }, () => society.playRound());
  };
  return { name: `a round of negotiation, ${agents} agents of ${types} types`, unit: 'ms', usual: FEW_STEPS, prepare };
}

export function* measurements(): Iterable<Measurement> {
  for (const [learner, states, steps] of LEARNERS) {
    yield scalingOf(playing(`among ${states} states`, learner, states, steps));
  }
  yield timingOf(playing('with 20 actions', bvpi, 5, FEW_STEPS, 20));
  yield timingOf(playing('with 8 seats', bvpi, 5, FEW_STEPS, 2, 8));
  yield scalingOf(imitating);
  for (const agents of [6, 9, 12]) yield timingOf(negotiating(agents, 2));
}
