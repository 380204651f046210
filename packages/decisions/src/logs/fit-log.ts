import { type Agent, checkKeys, invalid, type Transition } from '@bayesgym/core';
import { Log, type LoggedTransition } from './log.js';
import { LogError } from './place.js';
import { checkSuits } from './suits.js';

/** The number of rows, and whatever a batch agent says of its fit. */
export interface LogFit {
  readonly rows: number;
  readonly converged?: boolean;
  readonly outcome?: string;
  readonly iterations?: number;
  /** Rows that an agent which values the logged policy could not use, since their next action is unknown. */
  readonly leftOut?: number;
  /** The agent's `maxSamples`, if that was allowed to fall short of the log. */
  readonly keptAtMost?: number;
}

export interface FitOptions {
  /** Go ahead even if the log would fill the agent's `maxSamples`, so that it may drop rows by its own rule. */
  readonly allowForgetting?: boolean;
}

interface Learner extends Agent {
  fit?(transitions: Iterable<Transition>): Omit<LogFit, 'rows'> | undefined;
  /** Makes an agent that refits on a schedule take in what it has stored. */
  refit?(): void;
}

/**
 * Teaches an agent every row of a log: all at once if it has a `fit` method, and otherwise one by one through `learn`.
 * If the agent refuses a row, the error names its line and the agent is as it was.
 */
export function fitLog(agent: Agent, log: Log, options: FitOptions = {}): LogFit {
  checkKeys('fitLog', options, ['allowForgetting']);
  if (typeof agent?.learn !== 'function') throw invalid('fitLog', 'the first argument', 'an agent', agent);
  if (!(log instanceof Log)) throw invalid('fitLog', 'the second argument', 'what readLog returns', log);
  checkSuits(log, agent.spec ?? log.spec);
  const learner = agent as Learner;
  const cap = Number(agent.recipe?.options?.maxSamples);
  const mayForget = !learner.fit && cap <= log.rows;
  if (mayForget && options.allowForgetting !== true) {
    const allowed = `above ${log.rows} to keep every row of ${log.name} (or pass { allowForgetting: true })`;
    throw invalid(agent.recipe.id, 'maxSamples', allowed, cap);
  }
  const before = agent.snapshot?.();
  const cursor = new Cursor(log);
  try {
    if (learner.fit) return { rows: log.rows, ...learner.fit(cursor) };
    let isUnderWay = true;
    for (const transition of cursor) {
      if (transition.startsEpisode && isUnderWay) agent.startEpisode();
      agent.learn(transition);
      isUnderWay = !transition.terminated && !transition.truncated;
    }
    learner.refit?.();
    return { rows: log.rows, ...(mayForget && { keptAtMost: cap }) };
  } catch (error) {
    if (before) agent.restore(before);
    if (cursor.line === undefined || !(error instanceof RangeError)) throw error;
    throw new LogError(log.name, error.message, cursor.line);
  }
}

/** Goes through a log once, and knows the line that it is at. */
class Cursor implements IterableIterator<LoggedTransition> {
  line: number | undefined = undefined;
  private readonly rows: Iterator<LoggedTransition>;

  constructor(log: Log) {
    this.rows = log[Symbol.iterator]();
  }

  next(): IteratorResult<LoggedTransition> {
    const result = this.rows.next();
    this.line = result.value?.line;
    return result;
  }

  [Symbol.iterator](): this {
    return this;
  }
}
