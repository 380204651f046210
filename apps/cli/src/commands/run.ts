import { Console } from 'node:console';
import type { Kind, Recipe } from '@bayesgym/core';
import {
  blankExperiment,
  type Experiment,
  findExperiment,
  labelOf,
  planExperiment,
  summaryJson,
  withOverrides,
} from '@bayesgym/experiments';
import { claimFolder, loadFactories, runInFolder, threadPool } from '@bayesgym/experiments/node';
import { parseRecipe, parseWrapper } from '../arguments/recipe.js';
import { asUsage } from '../arguments/usage.js';
import { withProgress } from '../terminal/progress.js';
import { formatFailures, formatSummary } from '../terminal/summary.js';

export interface RunFlags {
  env?: string[];
  agent?: string[];
  encoder?: string;
  exploration?: string;
  wrap?: string[];
  episodes?: number;
  steps?: number;
  seeds?: number;
  firstSeed?: number;
  workers?: number;
  out?: string;
  json?: boolean;
}

export async function run(name: string | undefined, flags: RunFlags): Promise<void> {
  // What a user's module prints must not mix with the results.
  globalThis.console = new Console(process.stderr);
  const plan = await asUsage(async () => {
    const experiment = await chooseExperiment(name, flags);
    return planExperiment(experiment, await loadFactories(experiment));
  });
  const claim = await asUsage(() => claimFolder(plan, flags.out));
  const executor = threadPool(flags.workers);
  const { summary, files } = await withProgress(plan.jobs.length, (onProgress) =>
    runInFolder(plan, claim, { executor, onProgress }),
  ).finally(() => executor.close());
  for (const piece of flags.json ? summaryJson(summary) : [formatSummary(summary, files)]) process.stdout.write(piece);
  const failures = formatFailures(summary);
  process.stderr.write(failures);
  if (failures) process.exitCode = 1;
}

async function chooseExperiment(name: string | undefined, flags: RunFlags): Promise<Experiment> {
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
  return experiment;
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
