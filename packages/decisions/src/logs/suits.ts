import { dimensions, type Space, type Spec, show } from '@bayesgym/core';
import type { Log } from './log.js';
import { LogError } from './place.js';

function describeSpace(space: Space): string {
  return space.kind === 'discrete' ? `discrete(${space.n})` : `a box of ${dimensions(space)} dimensions`;
}

/** Throws unless the log's numbers can mean to an agent with this spec what they mean in the log. */
export function checkSuits(log: Log, spec: Spec): void {
  for (const what of ['observation', 'action'] as const) {
    const [logged, own, labels] = [log.spec[what], spec[what], log[`${what}Labels`]];
    const isWithin = logged.kind === 'discrete' && own.kind === 'discrete' && !labels && logged.n < own.n;
    if (isWithin || describeSpace(logged) === describeSpace(own)) continue;
    throw new LogError(
      log.name,
      `its ${what}s were read as ${labels ? `the labels ${show(labels)}` : describeSpace(logged)}, but the agent's ` +
        `are ${describeSpace(own)}; read it with { spec: agent.spec }, and any labels in the agent's order`,
    );
  }
}
