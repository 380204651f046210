import { type AnyFactory, show } from '@bayesgym/core';
import { catalogue } from '../catalogue.js';
import { type AgentEntry, type Evaluation, type Experiment, labelOf, METRICS, type Tuning } from '../experiment.js';
import { blankExperiment } from '../overrides.js';
import { GREEDY_RETURN } from '../protocols/evaluation.js';
import { findProtocol } from '../protocols/registry.js';
import { Mistake } from '../running/mistake.js';
import { isRandomSearch } from '../sweeps/search.js';
import { parseDocument } from './document.js';
import { type Context, type Placed, readAgents, readEnvs, takes } from './entries.js';
import type { Field } from './field.js';
import { evaluationKeys, experimentKeys, tuningKeys } from './keys.js';
import { readPresentation } from './presentation.js';
import { type Needed, RecipeReader } from './recipes.js';
import { checkEither, readKeys, readName } from './values.js';

export interface ExperimentFile {
  readonly experiment: Experiment;
  /** Gives an error from planning this experiment the file's name and the line at fault. Others pass through. */
  locate(error: unknown): unknown;
}

/** The experiment that some YAML or JSON describes. A mistake is named with `file` and its line. */
export function parseExperiment(text: string, file = 'experiment.yaml'): Experiment {
  return readExperiment(parseDocument(text, file)).experiment;
}

/**
 * Reads a parsed experiment file, or the record in a result folder. Modules that are not among `factories` come back
 * as `needed`, and their options go unchecked until it is read again with them.
 */
export function readExperiment(
  document: Field,
  factories: readonly AnyFactory[] = catalogue,
): ExperimentFile & { readonly needed: readonly Needed[] } {
  const outer = document.members('an experiment');
  const isRecord = outer.has('format') && outer.has('experiment');
  const root = isRecord ? outer.get('experiment')! : document;
  const { $schema: _schema, ...plain } = readKeys(root, 'experiment', experimentKeys, ['envs', 'agents']);
  const keys: Record<string, Field | undefined> = Object.fromEntries(root.members(''));
  const id = readId(keys.id, document.file);
  const protocol = findProtocol(plain.protocol as string | undefined);
  const metrics = [...METRICS, ...(protocol.scores ?? [])];
  const recipes = new RecipeReader(factories, protocol);
  const context: Context = {
    recipes,
    protocol,
    isRecord,
    readMetric: (field, given) => readName(field, 'metric', metrics, given),
  };

  const tuning = keys.tuning && readTuning(keys.tuning, keys.evaluation !== undefined, context);
  const encoders = keys.encoders?.items().map((item) => recipes.recipe('encoder', item));
  const shared = {
    options: keys.options?.members('options') ?? new Map<string, Field>(),
    sweep: keys.sweep?.members('a sweep') ?? new Map<string, Field>(),
    encoders,
    isDrawn: isRandomSearch(tuning),
  };
  const agents = readAgents(keys.agents!, shared, context);
  const envs = readEnvs(keys.envs!, agents, context);
  if (!isRecord) checkAllUsed(keys, agents, recipes);
  const labels = agents.map(({ entry }) => labelOf(entry));
  const experiment: Experiment = {
    ...blankExperiment,
    title: id,
    ...plain,
    id,
    envs: envs.map(({ entry }) => entry),
    agents: agents.map(({ entry }) => entry),
    ...(encoders?.length && { encoders }),
    ...(keys.evaluation && {
      evaluation: readKeys(keys.evaluation, 'evaluation', evaluationKeys, ['every']) as Evaluation,
    }),
    ...(tuning && { tuning }),
    ...readPresentation(keys, labels, context),
  };

  function locate(error: unknown): unknown {
    if (!(error instanceof Mistake)) return error;
    const { env, agent, on, key } = error.culprit;
    // The last, since it is the second of two alike that is the mistake.
    const own = (env === undefined ? agents : envs).findLast(({ entry }) => labelOf(entry) === (env ?? agent));
    const around = envs.find(({ entry }) => labelOf(entry) === on);
    const subject = (error.cause as { subject?: string } | undefined)?.subject ?? '';
    const field = key ? (keys[key] ?? root) : (around?.places.get(subject) ?? own?.places.get(subject) ?? own?.field);
    const message = error.message.startsWith(`${id}: `) && !on ? error.message.slice(id.length + 2) : error.message;
    return own || key ? field!.mistake(on ? `${message} (on ${on})` : message, error) : error;
  }
  return { experiment, locate, needed: [...recipes.needed.values()] };
}

/** It becomes the name of a folder. */
function readId(field: Field | undefined, file: string): string {
  const id =
    field?.text('id') ??
    (file
      .replace(/^.*[/\\]|\.[^./\\]*$/g, '')
      .replace(/^\.+|[:\p{Cc}]/gu, '')
      .trim() ||
      'run');
  if (!/^\.|[/\\:\p{Cc}]/u.test(id)) return id;
  throw field!.mistake(`id names a folder, so it cannot start with a dot or hold a slash or colon, got ${show(id)}`);
}

/** `tuning: random` is short for `tuning: { search: random }`. */
function readTuning(field: Field, hasEvaluation: boolean, { readMetric }: Context): Tuning {
  if (typeof field.content === 'string') {
    return { search: readName(field, 'search', tuningKeys.search!.choices!) as Tuning['search'] };
  }
  const tuning = readKeys(field, 'tuning', tuningKeys);
  const members = field.members('tuning');
  checkEither(field, 'tuning', 'maximize', 'minimize');
  if (tuning.search === 'grid' && members.has('samples')) {
    throw members.get('samples')!.mistake('tuning: a grid tries every combination, so samples is for search: random');
  }
  const goal = members.has('minimize') ? 'minimize' : 'maximize';
  const given = members.get(goal);
  if (!given) return tuning;
  const metric = readMetric(given);
  if (metric === GREEDY_RETURN && !hasEvaluation) {
    throw given.mistake(`tuning: ${show(metric)} is measured only if the experiment has an evaluation`);
  }
  return { ...tuning, [goal]: metric };
}

/** A key that would change nothing is a mistake that should not pass in silence. */
function checkAllUsed(
  { options, sweep, encoders, tuning }: Record<string, Field | undefined>,
  agents: readonly Placed<AgentEntry>[],
  recipes: RecipeReader,
): void {
  const makers = [...new Set(agents.map(({ maker }) => maker))];
  for (const [path, field] of [...(options?.members('') ?? []), ...(sweep?.members('') ?? [])]) {
    if (makers.some((maker) => takes(maker, path))) continue;
    const all = Object.assign({}, ...makers.map((maker) => maker.options));
    recipes.declaration({ id: 'these agents', description: '', options: all }, path.split('.')[0]!, field);
  }
  for (const [path, field] of sweep?.members('') ?? []) {
    if (agents.some(({ entry }) => Object.hasOwn(entry.sweep ?? {}, path))) continue;
    throw field.mistake(`this sweep would change nothing, since each agent that takes ${path} sets it itself`);
  }
  const isOpen = ({ maker, entry }: Placed<AgentEntry>): boolean => takes(maker, 'encoder') && !entry.options?.encoder;
  if (encoders?.items().length && !agents.some(isOpen)) {
    throw encoders.mistake('no agent would use these encoders: each takes none, or has its own');
  }
  if (tuning && !agents.some(({ entry }) => entry.sweep)) {
    throw tuning.mistake('there is nothing to tune; give an agent a sweep, such as sweep: { lambda: [0, 0.5, 0.9] }');
  }
}
