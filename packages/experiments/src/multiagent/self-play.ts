import { type Agent, type AnyFactory, assemble } from '@bayesgym/core';
import {
  bol,
  bvpi,
  climbingGame,
  fictitiousPlay,
  type Game,
  jal,
  penaltyGame,
  playGame,
  seededSeats,
  teamChain,
  wolfPhc,
} from '@bayesgym/multiagent';
import { optimalTotal } from '@bayesgym/planning';
import type { Job, Protocol } from '../protocols/protocol.js';
import { stepsOf } from './steps.js';

export const games: readonly AnyFactory[] = [teamChain, climbingGame, penaltyGame];
export const jointLearners: readonly AnyFactory[] = [bvpi, bol, fictitiousPlay, jal, wolfPhc];

const ID = 'self-play';

function setUp(job: Job, factories: readonly AnyFactory[]): { game: Game; players: Agent[]; steps: number } {
  const game = assemble('env', job.env, [...games, ...factories], { seed: job.seed }) as Game;
  if (!game.seats)
    throw new RangeError(`${ID}: ${job.env.id} is not a game; try ${games.map(({ id }) => id).join(', ')}`);
  const known = [...jointLearners, ...factories];
  const players = seededSeats(game, job.seed).map(
    (seat) => assemble('agent', job.agent, known, { ...seat, space: seat.spec.observation }) as Agent,
  );
  return { game, players, steps: stepsOf(job, game.seats[0]!.spec.maxSteps ?? 1000) };
}

export const selfPlay: Protocol = {
  id: ID,
  factories: [...games, ...jointLearners],
  method:
    'In a run, every seat holds the same kind of learner with a seed of its own. The reward of a step is the mean ' +
    'over the seats.',
  check(job, factories) {
    const { players, steps } = setUp(job, factories);
    return { resolved: players[0]!.recipe ?? job.agent, length: { steps } };
  },
  run(job, factories, trace) {
    const { game, players, steps } = setUp(job, factories);
    const step: Game['step'] = (actions) => {
      const result = game.step(actions);
      trace.add(result.rewards.reduce((sum, reward) => sum + reward) / players.length);
      return result;
    };
    playGame({ game: Object.assign(Object.create(game), { step }), players, steps });
    const { horizon, maxSteps } = game.seats[0]!.spec;
    return { optimum: game.teamModel && optimalTotal(game.teamModel, { steps, episodeLength: horizon ?? maxSteps }) };
  },
};
