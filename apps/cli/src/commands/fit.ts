import { Console } from 'node:console';
import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type Agent, assemble, type Env, findFactory, type Recipe, type Spec, show } from '@bayesgym/core';
import { saveFile } from '@bayesgym/core/node';
import { fitLog, type Log, withLabels } from '@bayesgym/decisions';
import { readLogFile } from '@bayesgym/decisions/node';
import { wrapEnv } from '@bayesgym/envs';
import { blankExperiment, toJson } from '@bayesgym/experiments';
import { loadFactories } from '@bayesgym/experiments/node';
import { type LogFlags, toLogOptions } from '../arguments/log-flags.js';
import { parseRecipe, parseWrapper } from '../arguments/recipe.js';
import { asUsage } from '../arguments/usage.js';
import { formatFit, formatIgnored } from '../terminal/fit.js';
import { fittedValues, parseObservation } from './fit-values.js';

export interface FitFlags extends LogFlags {
  agent: string;
  encoder?: string;
  exploration?: string;
  env?: string;
  wrap?: string[];
  seed?: number;
  at?: string[];
  save?: string;
}

export async function fit(path: string, flags: FitFlags): Promise<void> {
  // What a user's module prints must not mix with the results.
  globalThis.console = new Console(process.stderr);
  const { log, agent, report, at } = await asUsage(async () => {
    const makeAgent = await agentMaker(flags);
    if (flags.save !== undefined) await checkCanSave(flags.save, path);
    const log = await readLogFile(path, { ...toLogOptions(flags), spec: await envSpec(flags) });
    const at = flags.at?.map((text) => parseObservation(text, log));
    const agent = makeAgent(log);
    return { log, agent, at, report: fitLog(agent, log, { allowForgetting: true }) };
  });
  const labels = { actions: log.actionLabels, observations: log.observationLabels };
  const fitted = { agent: agent.recipe, ...report, spec: log.spec, labels, values: fittedValues(agent, log, at) };
  if (flags.save !== undefined) await saveFile(flags.save, withLabels(agent.snapshot(), labels));
  process.stderr.write(formatIgnored(log));
  process.stdout.write(flags.json ? toJson(fitted) : formatFit(fitted, flags.save));
}

/** Finds the agent before the log is read, so that a slip in its name costs no wait. */
async function agentMaker(flags: FitFlags): Promise<(log: Log) => Agent> {
  const { id, options: own } = await parseRecipe('agent', flags.agent);
  const options = { ...own };
  for (const kind of ['encoder', 'exploration'] as const) {
    const part = flags[kind] === undefined ? undefined : await parseRecipe(kind, flags[kind]);
    if (part) options[kind] = { id: part.id, options: part.options };
  }
  const factories = await loadFactories({ ...blankExperiment, envs: [{ id: '' }], agents: [{ id, options }] });
  const mostSamples = findFactory('agent', id, factories).options.maxSamples?.limits?.max ?? Number.POSITIVE_INFINITY;
  return ({ spec, rows }) => {
    const make = (recipe: Recipe): Agent =>
      assemble('agent', recipe, factories, { spec, space: spec.observation, seed: flags.seed }) as Agent;
    const agent = make({ id, options });
    const wouldForget = !('fit' in agent) && Number(agent.recipe?.options?.maxSamples) <= rows;
    return wouldForget ? make({ id, options: { maxSamples: Math.min(rows + 1, mostSamples), ...options } }) : agent;
  };
}

async function envSpec({ env: text, wrap = [] }: FitFlags): Promise<Spec | undefined> {
  if (text === undefined && wrap.length > 0) throw new RangeError('--wrap needs --env');
  if (text === undefined) return undefined;
  const recipe = await parseRecipe('env', text);
  const env = assemble('env', recipe, await loadFactories({ ...blankExperiment, envs: [recipe], agents: [] })) as Env;
  try {
    return wrapEnv(env, wrap.map(parseWrapper)).spec;
  } finally {
    env.close?.();
  }
}

async function checkCanSave(file: string, log: string): Promise<void> {
  const [target, source] = await Promise.all([file, log].map((path) => stat(path).catch(() => undefined)));
  if (target?.isDirectory()) throw new RangeError(`--save ${show(file)} is a folder; name a file`);
  if (target && target.ino === source?.ino && target.dev === source.dev) {
    throw new RangeError(`--save ${show(file)} would overwrite the log`);
  }
  await access(dirname(file), constants.W_OK).catch(() => {
    throw new RangeError(`--save: the folder ${show(dirname(file))} does not exist, or cannot be written to`);
  });
}
