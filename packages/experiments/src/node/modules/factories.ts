import type { AnyFactory, Data, Kind, PartOption } from '@bayesgym/core';
import { GYMNASIUM_PREFIX, gymnasiumFactory } from '@bayesgym/gymnasium';
import { catalogue, isModulePath } from '../../catalogue.js';
import { type Experiment, labelOf, type Sweep } from '../../experiment.js';
import { isRecipe } from '../../recipe-words.js';
import { agentsOn } from '../../sweeps/contenders.js';
import { listedValues } from '../../sweeps/variants.js';
import { loadFactory } from './user-factory.js';

/** The factory that an id stands for, be it a path, a Gymnasium id or a name; undefined if there is none. */
export async function resolveFactory(kind: Kind, id: string, directory?: string): Promise<AnyFactory | undefined> {
  if (isModulePath(id)) return loadFactory(kind, id, directory);
  if (kind === 'env' && id.toLowerCase().startsWith(GYMNASIUM_PREFIX)) {
    return Object.assign(gymnasiumFactory(id.slice(GYMNASIUM_PREFIX.length)), { takesAnyOption: true });
  }
  return catalogue.find((factory) => factory.kind === kind && factory.id.toLowerCase() === id.toLowerCase());
}

/** The catalogue, and a factory for each file and Python environment that the experiment names. */
export async function loadFactories({ envs, agents, encoders = [], directory }: Experiment): Promise<AnyFactory[]> {
  const found = new Map<string, AnyFactory | undefined>();
  async function visit(kind: Kind, recipe: unknown, sweep?: Sweep, prefix = ''): Promise<void> {
    if (!isRecipe(recipe)) return;
    const key = `${kind} ${recipe.id}`;
    if (!found.has(key)) found.set(key, await resolveFactory(kind, recipe.id, directory));
    for (const [name, declared] of Object.entries(found.get(key)?.options ?? {})) {
      if (declared.type !== 'part' && declared.type !== 'parts') continue;
      const parts: Data[] = [recipe.options?.[name], ...listedValues(sweep, prefix + name)];
      for (const part of parts.flat()) {
        await visit((declared as PartOption<unknown>).kind, part, sweep, `${prefix}${name}.`);
      }
    }
  }
  for (const env of envs) await visit('env', env, env.sweep);
  const byLabel = new Map(agents.map((agent) => [labelOf(agent), agent]));
  const settled = envs.flatMap((env) =>
    agentsOn(
      env,
      Object.keys(env.agents ?? {}).flatMap((label) => byLabel.get(label) ?? []),
    ),
  );
  for (const agent of [...agents, ...settled]) await visit('agent', agent, agent.sweep);
  for (const encoder of encoders) await visit('encoder', encoder);
  return [...new Set([...catalogue, ...found.values()])].filter((factory) => factory !== undefined);
}
