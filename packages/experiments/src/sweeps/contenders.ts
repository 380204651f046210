import type { AnyFactory } from '@bayesgym/core';
import { type AgentEntry, type EnvEntry, type Experiment, labelOf } from '../experiment.js';
import { listedValues, variantAt } from './variants.js';

/** The agents that are run on an environment, with the settings that they have there. */
export function agentsOn(env: EnvEntry, agents: readonly AgentEntry[]): AgentEntry[] {
  const without = new Set(env.without);
  return agents
    .filter((agent) => !without.has(labelOf(agent)))
    .map((agent) => {
      const own = Object.hasOwn(env.agents ?? {}, labelOf(agent)) && env.agents![labelOf(agent)];
      return own ? { ...agent, ...own, options: { ...agent.options, ...own.options } } : agent;
    });
}

/** The same, once with each of the experiment's encoders. Their sweeps are still to be expanded. */
export function contendersOn(
  env: EnvEntry,
  { agents, encoders }: Experiment,
  factories: readonly AnyFactory[],
): AgentEntry[] {
  const own = agentsOn(env, agents);
  if (!encoders) return own;
  const takers = factories.filter(({ kind, options }) => kind === 'agent' && options.encoder?.type === 'part');
  const ids = new Set(takers.map(({ id }) => id.toLowerCase()));
  return own.flatMap((agent) => {
    const hasOne = agent.options?.encoder !== undefined || listedValues(agent.sweep, 'encoder').length > 0;
    if (hasOne || !ids.has(agent.id.toLowerCase())) return [agent];
    if (encoders.length === 1) return [{ ...agent, options: { ...agent.options, encoder: encoders[0] } }];
    return encoders.map((encoder) => variantAt(agent, { encoder }));
  });
}
