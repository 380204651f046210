import type { Kind, Recipe } from '@bayesgym/core';
import {
  blankExperiment,
  findExperiment,
  labelOf,
  type Plan,
  planExperiment,
  withOverrides,
} from '@bayesgym/experiments';
import { loadFactories } from '@bayesgym/experiments/node';
import { parseRecipe, parseWrapper } from './recipe.js';
import { asUsage } from './usage.js';

export interface ExperimentFlags {
  env?: string[];
  agent?: string[];
  encoder?: string;
  exploration?: string;
  wrap?: string[];
  episodes?: number;
  steps?: number;
  seeds?: number;
  firstSeed?: number;
}

/** The plan of a built-in experiment, of a file, or of flags alone. Flags override an experiment's own values. */
export function choosePlan(name: string | undefined, flags: ExperimentFlags): Promise<Plan> {
  return asUsage(async () => {
    const base = name === undefined ? blankExperiment : findExperiment(name);
    const experiment = withOverrides(base, {
      ...flags,
      envs: await parseEntries('env', flags.env, base.envs),
      wrappers: flags.wrap?.map(parseWrapper),
      agents: await parseEntries('agent', flags.agent, base.agents),
      encoder: flags.encoder === undefined ? undefined : await parseRecipe('encoder', flags.encoder),
      exploration: flags.exploration === undefined ? undefined : await parseRecipe('exploration', flags.exploration),
    });
    if (experiment.envs.length === 0 || experiment.agents.length === 0) {
      throw new RangeError('name an experiment, such as "fu2013", or give both --env and --agent');
    }
    return planExperiment(experiment, await loadFactories(experiment));
  });
}

/** One of the experiment's own labels is taken whole, whatever commas it has. */
async function parseEntries(
  kind: Kind,
  texts: string[] | undefined,
  own: readonly Recipe[],
): Promise<Recipe[] | undefined> {
  const parse = (text: string): Recipe | Promise<Recipe> =>
    own.find((entry) => labelOf(entry) === text) ?? parseRecipe(kind, text);
  return texts && Promise.all(texts.map(parse));
}
