import * as bayesian from '@bayesgym/agents-bayesian';
import * as classical from '@bayesgym/agents-classical';
import type { AnyFactory, Kind, PartOption, Recipe } from '@bayesgym/core';
import * as core from '@bayesgym/core';
import * as encoders from '@bayesgym/encoders';
import * as envs from '@bayesgym/envs';
import type { LaneFacts } from '../simulation/messages.js';
import { factoryOf, jobsOf, type Setup } from './setup.js';

const LIBRARIES = { 'agents-bayesian': bayesian, 'agents-classical': classical, core, encoders, envs };

/** Where each factory is exported, if in a library that the playground holds. */
export const EXPORTS: ReadonlyMap<unknown, { library: string; name: string }> = new Map(
  Object.entries(LIBRARIES).flatMap(([library, exports]) =>
    Object.entries<unknown>(exports).map(([name, value]) => [value, { library, name }] as const),
  ),
);

/** A program that plays the same episodes. Values are written as JSON, and names come from the declarations. */
export function asProgram(setup: Setup, lanes: readonly LaneFacts[]): string {
  const imports = new Map<string, Set<string>>();
  const supplied = { seed: setup.seed, layoutSeed: setup.seed, spec: 'env.spec', space: 'env.spec.observation' };

  function use(factory: unknown): string {
    const { library, name } = EXPORTS.get(factory)!;
    imports.set(library, (imports.get(library) ?? new Set<string>()).add(name));
    return name;
  }

  function call(kind: Kind, recipe: Recipe | string): string {
    const { id, options = {} } = typeof recipe === 'string' ? { id: recipe } : recipe;
    const factory: AnyFactory = factoryOf(kind, { id });
    const fields = Object.entries(factory.options).flatMap(([name, declared]) => {
      const given = options[name];
      const part = (inner: unknown): string => call((declared as PartOption<unknown>).kind, inner as Recipe);
      if (given === undefined) return name in supplied ? `${name}: ${supplied[name as keyof typeof supplied]}` : [];
      if (declared.type === 'parts') return `${name}: [${(given as Recipe[]).map(part).join(', ')}]`;
      return `${name}: ${declared.type === 'part' ? part(given) : JSON.stringify(given)}`;
    });
    return `${use(factory)}(${fields.length > 0 ? `{ ${fields.join(', ')} }` : ''})`;
  }

  const blocks = jobsOf(setup).map((job, side) => {
    const { wrappers, length } = lanes[side]!;
    const wrap = (inner: string, { id }: Recipe): string =>
      `${use(envs.wrappers.find((known) => known.id === id))}(${inner})`;
    const limits = Object.entries(length).flatMap(([name, count]) => (count ? `${name}: ${count}` : []));
    return [
      '{',
      `  const env = ${wrappers.reduce(wrap, call('env', job.env))};`,
      `  const agent = ${call('agent', job.agent)};`,
      `  const episodes = ${use(core.train)}({ env, agent, ${limits.join(', ')} });`,
      '  console.log(JSON.stringify(episodes.map((episode) => episode.return)));',
      '}',
    ].join('\n');
  });
  const header = [...imports]
    .sort()
    .map(([library, names]) => `import { ${[...names].sort().join(', ')} } from '@bayesgym/${library}';`);
  return `${[header.join('\n'), ...blocks].join('\n\n')}\n`;
}

/** A file for `bayesgym run`, whose first seed is this run. */
export function asExperiment(setup: Setup): string {
  const { env, seed, episodes, steps } = setup;
  const agents = jobsOf(setup).map(({ agent }, side) => ({ label: `${'AB'[side]}: ${agent.id}`, ...agent }));
  return `${JSON.stringify({ envs: [env], agents, episodes, steps, firstSeed: seed, seeds: 20 }, undefined, 2)}\n`;
}
