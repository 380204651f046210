import type { Agent } from '@bayesgym/core';

interface Revisable {
  forget(keep: number): void;
  merge(replica: Uint8Array): void;
}

/** Restores an agent. If it has gained actions since, and can merge, it takes what was learned of the old ones. */
export function restoreAgent(agent: Agent & Partial<Revisable>, bytes: Uint8Array, hasGrown: boolean): void {
  if (!(hasGrown && agent.forget && agent.merge)) return void agent.restore(bytes);
  const before = agent.snapshot();
  try {
    agent.forget(0);
    agent.merge(bytes);
  } catch (error) {
    agent.restore(before);
    throw error;
  }
}
