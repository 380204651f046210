import { existsSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { type Data, isRecord, type Kind, type Recipe } from '@bayesgym/core';
import {
  blankExperiment,
  builtInFiles,
  type Experiment,
  findExperiment,
  isModulePath,
  labelOf,
  type Plan,
  planExperiment,
  withOverrides,
} from '@bayesgym/experiments';
import { loadExperiment, loadFactories } from '@bayesgym/experiments/node';
import { printNotice } from '../terminal/progress.js';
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
    const file = name !== undefined && isFile(name) ? await loadExperiment(name) : undefined;
    if (file?.changes.length) printNotice(`results may differ from those recorded: ${file.changes.join('; ')}`);
    const base = file?.experiment ?? (name === undefined ? blankExperiment : findExperiment(name));
    const experiment = await withFlags(base, flags);
    if (experiment.envs.length === 0 || experiment.agents.length === 0) {
      throw new RangeError('name an experiment, such as "fu2013" or a file, or give both --env and --agent');
    }
    const factories = await loadFactories(experiment);
    try {
      return planExperiment(experiment, factories);
    } catch (error) {
      throw file?.locate(error) ?? error;
    }
  });
}

/** A built-in name means the same in every folder; write ./NAME for a file or folder called so. */
function isFile(name: string): boolean {
  if (/\.[cm]?[jt]s$/i.test(name)) {
    throw new RangeError(`${name}: an experiment file is YAML or JSON; name a module with --env or --agent`);
  }
  return !builtInFiles.has(name.toLowerCase()) && (/[./\\]/.test(name) || existsSync(name));
}

async function withFlags(base: Experiment, flags: ExperimentFlags): Promise<Experiment> {
  async function parse(kind: Kind, text: string): Promise<Recipe & { label: string }> {
    return seenFrom(base.directory, await parseRecipe(kind, text)) as Recipe & { label: string };
  }
  async function parsePart(kind: Kind, text: string | undefined): Promise<Recipe | undefined> {
    if (text === undefined) return undefined;
    const { label: _label, ...recipe } = await parse(kind, text);
    return recipe;
  }
  /** One of the experiment's own labels is taken whole, whatever commas it has. */
  const parseEntries = (kind: Kind, texts: string[] | undefined, own: readonly Recipe[]) =>
    texts && Promise.all(texts.map((text) => own.find((entry) => labelOf(entry) === text) ?? parse(kind, text)));
  return withOverrides(base, {
    ...flags,
    envs: await parseEntries('env', flags.env, base.envs),
    wrappers: flags.wrap?.map(parseWrapper),
    agents: await parseEntries('agent', flags.agent, base.agents),
    encoder: await parsePart('encoder', flags.encoder),
    exploration: await parsePart('exploration', flags.exploration),
  });
}

/** A path in a flag starts from the working directory, and one in an experiment from the experiment's own. */
function seenFrom(directory: string | undefined, value: Data): Data {
  if (directory === undefined || !isRecord(value)) return value;
  const moved = ([key, inner]: [string, Data]): [string, Data] => {
    if (key !== 'id' || typeof inner !== 'string' || !isModulePath(inner)) return [key, seenFrom(directory, inner)];
    const path = relative(directory, inner);
    return [key, isAbsolute(path) || path.startsWith('..') ? path : `./${path.replaceAll(sep, '/')}`];
  };
  return Object.fromEntries(Object.entries(value as Record<string, Data>).map(moved));
}
