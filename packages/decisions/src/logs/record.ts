import { type Agent, checkKeys, invalid, type Mask, type Transition } from '@bayesgym/core';
import { copyPoint } from '../copy-point.js';
import type { LogRow, LogWriter } from './log-writer.js';

export interface RecordOptions {
  /** Whether to ask the agent for each action's chance, which can be slow. By default, only on one-step tasks and bandits. */
  readonly probabilities?: boolean;
}

export interface Recording {
  /** Writes the last row, which is held back until its next action is known. */
  finish(): void;
}

/** An agent that acts and learns exactly as `agent` does, and writes each transition that it learns. */
export function recordTransitions<A extends Agent>(
  agent: A,
  writer: LogWriter,
  options: RecordOptions = {},
): A & Recording {
  checkKeys('recordTransitions', options, ['probabilities']);
  if (typeof writer?.write !== 'function') throw invalid('recordTransitions', 'writer', 'made by logWriter', writer);
  const { horizon, maxSteps, observation: space } = agent.spec;
  const { probabilities = (horizon ?? maxSteps) === 1 || (space.kind === 'discrete' && space.n === 1) } = options;
  let episode = 1;
  let chosen: { action: number; probability?: number; mask?: Mask } | undefined;
  let held: LogRow | undefined;

  /** An on-policy agent chooses a next action even where the episode is cut, and never shows it but to `act`. */
  function unplayedAction(
    { nextAction, nextObservation, nextMask }: Transition,
    prepare?: () => void,
  ): number | undefined {
    if (nextAction !== undefined || !agent.snapshot) return nextAction;
    const before = agent.snapshot();
    try {
      prepare?.();
      return agent.act(nextObservation, nextMask && { mask: nextMask });
    } finally {
      agent.restore(before);
    }
  }

  function finish(): void {
    if (!held) return;
    writer.write({ ...held, nextAction: unplayedAction(held) });
    held = undefined;
    episode++;
  }

  const recorder: Partial<Agent> & Recording = {
    finish,
    act(observation, given) {
      const chances = probabilities ? agent.probabilities(observation, given) : undefined;
      const action = agent.act(observation, given);
      chosen = { action, probability: chances?.[action] || undefined, mask: given?.mask && Array.from(given.mask) };
      return action;
    },
    learn(transition) {
      const { terminated, truncated, observation, nextObservation, nextMask } = transition;
      const goOn = (): void => agent.learn({ ...transition, truncated: false });
      const nextAction = truncated && !terminated ? unplayedAction(transition, goOn) : transition.nextAction;
      agent.learn(transition);
      if (held) writer.write(held);
      const points = { observation: copyPoint(observation), nextObservation: copyPoint(nextObservation) };
      const choice = chosen?.action === transition.action ? chosen : undefined;
      held = { ...transition, ...points, ...choice, nextAction, nextMask: nextMask && Array.from(nextMask), episode };
      chosen = undefined;
      if (!terminated && !truncated) return;
      writer.write(held);
      held = undefined;
      episode++;
    },
    startEpisode() {
      finish();
      agent.startEpisode();
    },
  };
  return Object.assign(Object.create(agent), recorder);
}
