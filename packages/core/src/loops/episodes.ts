import type { Actor, Agent } from '../agents/agent.js';
import type { Playable } from '../environments/env.js';
import { invalid } from '../messages/show.js';
import { option } from '../options/declarations.js';
import { checkKeys } from '../options/keys.js';
import type { PointLike } from '../spaces/point.js';
import type { Space } from '../spaces/space.js';

export interface Episode {
  steps: number;
  /** The sum of rewards, undiscounted. */
  return: number;
  terminated: boolean;
}

/** Without a time limit or a budget of steps, an episode is stopped here: a policy that circles must not hang a run. */
export const LONGEST_EPISODE = 100_000;

/** With both limits, whichever comes first. `steps` may stop the last episode short; it is still reported. */
export interface RunOptions<A extends Space> {
  readonly env: Playable<Space, A>;
  readonly agent: Agent<NoInfer<A>> | Agent;
  readonly episodes?: number;
  readonly steps?: number;
}

/** Lets the agent act and learn, from a new episode on. */
export function train<A extends Space>(options: RunOptions<A>): Episode[] {
  checkRun('train', options);
  const agent = options.agent as Agent<A>;
  return play(options.env, agent, agent, options);
}

/**
 * Plays the agent's greedy policy without learning. It plays in a fork of `env`, so training goes on as if it had not
 * happened, and every call meets the same start states.
 */
export function evaluate<A extends Space>(options: RunOptions<A>): Episode[] {
  checkRun('evaluate', options);
  const { env, agent } = options;
  const fork = env.fork?.('evaluation');
  try {
    return play(fork ?? env, (agent as Agent<A>).actor(), undefined, options);
  } finally {
    fork?.close?.();
  }
}

const limitOption = option.integer({ min: 0, description: 'When to stop.' });

function checkRun<A extends Space>(owner: string, options: RunOptions<A>): void {
  checkKeys(owner, options, ['env', 'agent', 'episodes', 'steps']);
  const { env, agent, episodes, steps } = options;
  if (typeof env?.step !== 'function') throw invalid(owner, 'env', 'an environment', env);
  if (typeof agent?.act !== 'function') throw invalid(owner, 'agent', 'an agent', agent);
  if (episodes === undefined && steps === undefined) throw new RangeError(`${owner}: give episodes or steps`);
  if (steps === undefined && env.endless) {
    throw new RangeError(`${owner}: this task never ends, so give steps, or make the environment with maxSteps`);
  }
  if (episodes !== undefined) limitOption.read(owner, 'episodes', episodes);
  if (steps !== undefined) limitOption.read(owner, 'steps', steps);
  for (const method of owner === 'train' ? (['learn', 'startEpisode'] as const) : (['actor'] as const)) {
    if (typeof agent[method] !== 'function') throw invalid(owner, `agent.${method}`, 'a function', agent[method]);
  }
}

function play<A extends Space>(
  env: Playable<Space, A>,
  actor: Actor<A>,
  learner: Agent<A> | undefined,
  { episodes = Number.POSITIVE_INFINITY, steps = Number.POSITIVE_INFINITY }: RunOptions<A>,
): Episode[] {
  const played: Episode[] = [];
  const isBounded = Number.isFinite(env.spec?.maxSteps ?? env.spec?.horizon ?? steps);
  for (let remaining = steps; played.length < episodes && remaining > 0; remaining -= played.at(-1)!.steps) {
    played.push(playEpisode(env, actor, learner, isBounded ? remaining : LONGEST_EPISODE));
  }
  return played;
}

function playEpisode<A extends Space>(
  env: Playable<Space, A>,
  actor: Actor<A>,
  learner: Agent<A> | undefined,
  maxSteps: number,
): Episode {
  let { observation, mask } = env.reset();
  actor.startEpisode();
  // Two buffers take turns, so that no observation is allocated per step.
  let spare = typeof observation === 'number' ? undefined : new Float64Array(observation.length);
  let other = spare?.slice();
  let total = 0;
  for (let steps = 1; ; steps++) {
    const action = actor.act(observation, mask && { mask }) as PointLike<A>;
    const { observation: nextObservation, reward, terminated, truncated, mask: nextMask } = env.step(action, spare);
    learner?.learn({ observation, action, reward, nextObservation, terminated, truncated, nextMask });
    total += reward;
    if (terminated || truncated || steps >= maxSteps) return { steps, return: total, terminated };
    const used = spare;
    spare = other;
    other = used;
    observation = nextObservation;
    mask = nextMask;
  }
}
