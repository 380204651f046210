import { type Declarations, type Option, option } from '@bayesgym/core';
import { TRIAL_EPISODES, TRIAL_STEPS } from '../protocols/evaluation.js';
import { protocols } from '../protocols/registry.js';
import { MAX_CELLS } from '../running/plan.js';
import { TUNING_DEFAULTS } from '../sweeps/search.js';

/** The keys of an experiment file, each declared once for the reader and the schema. */

const shaped =
  (type: string) =>
  (description: string): Option => ({ type, description, required: false, read: (_owner, _name, given) => given });
const text = shaped('text');
/** A list or a mapping, which has a reader of its own. */
const nested = shaped('nested');
const count = (description: string, max?: number): Option => option.integer({ min: 1, max, description });
const seed = (description: string): Option => option.integer({ min: 0, max: 2 ** 52, description });
const number = (description: string): Option => option.number({ description });

export const experimentKeys: Declarations = {
  $schema: text('For an editor: where the schema of this file is.'),
  id: text("Names the default result folder; by default the file's name."),
  title: text('The heading of the report.'),
  protocol: option.choice({ choices: protocols.map(({ id }) => id), description: 'What a run is; by default train.' }),
  envs: nested('The environments: ids, paths of your own modules, or either with options.'),
  agents: nested('The agents, each of which is run on every environment.'),
  encoders: nested('Each agent that takes an encoder, and has none, is run with each of these.'),
  options: nested('Options for every agent that takes them and does not set them itself.'),
  sweep: nested('A sweep for every agent that takes its options and does not set them itself.'),
  episodes: count('Episodes per run; by default 100.'),
  steps: count('Steps per run; by default 1000 for a task without an end.'),
  seeds: count('Runs per agent and environment; by default 20.'),
  firstSeed: seed('Seeds count up from this one; by default 1.'),
  measure: option.choice({ choices: ['return', 'steps'], description: 'What an episode is scored by.' }),
  evaluation: nested('Trials of the greedy policy during training, which they never change.'),
  tuning: nested("Turns the agents' sweeps into a search, and reports each winner on other seeds."),
  metrics: nested("The columns of the report's tables."),
  figures: nested("The report's figures."),
  family: nested('Shows environments that are one task at several values of an option together, by one metric.'),
  notes: nested('Paragraphs for the report.'),
  directory: text("The folder that the paths of modules start from, relative to this file's."),
};

export const recipeKeys: Declarations = {
  id: text('A name that bayesgym list shows, or the path of a module.'),
  options: nested('Its options, which may also stand beside id.'),
};

const entryKeys: Declarations = {
  ...recipeKeys,
  label: text('Its name in results.'),
  sweep: nested('Options to vary, each with a list of values or a range; every combination is run.'),
};

const published = nested("What the experiment's paper reports, by metric.");

export const agentKeys: Declarations = { ...entryKeys, published };

export const envKeys: Declarations = {
  ...entryKeys,
  episodes: count('Episodes per run on this environment.'),
  steps: count('Steps per run on this environment.'),
  seeds: count('Runs per agent on this environment.'),
  optimum: number('The best mean that any policy reaches in an episode, in the measure, if no model gives it.'),
  threshold: number('The task counts as solved once the mean of the latest episodes, in the measure, is this good.'),
  window: count('How many episodes that mean covers; by default 10.'),
  wrappers: nested('Wrappers around it, the first innermost.'),
  agents: nested("Options that differ here, by the agent's label."),
  without: nested('The labels of agents that are not run here.'),
  settings: nested('Settings of the protocol.'),
};

/** What an environment may say of one agent. */
export const settledKeys: Declarations = { options: recipeKeys.options!, published };

export const rangeKeys: Declarations = {
  from: number('The first value.'),
  to: number('The last value.'),
  count: count('How many values, evenly spread on the scale.', MAX_CELLS),
  step: option.number({ above: 0, description: 'The gap between values, in place of count.' }),
  scale: option.choice({ choices: ['linear', 'log'], description: 'By default linear.' }),
  integer: option.boolean({ description: 'Rounds each value; by default, if the option is an integer.' }),
};

export const evaluationKeys: Declarations = {
  every: count('The interval: in episodes, or in steps if runs are counted in steps.'),
  episodes: count(`Episodes per trial; by default ${TRIAL_EPISODES}.`),
  steps: count(`The most steps in an episode of a trial; by default the task's limit, or else ${TRIAL_STEPS}.`),
};

export const tuningKeys: Declarations = {
  search: option.choice({ choices: ['grid', 'random'], description: 'By default grid, unless samples is given.' }),
  samples: count(`Candidates per agent in a random search; by default ${TUNING_DEFAULTS.samples}.`, MAX_CELLS),
  searchSeed: seed(`Fixes the draws of a random search; by default ${TUNING_DEFAULTS.searchSeed}.`),
  seeds: count(`Runs per candidate; by default ${TUNING_DEFAULTS.seeds}.`),
  firstSeed: seed(`The tuning seeds count up from this one; by default ${TUNING_DEFAULTS.firstSeed}.`),
  maximize: text(`The metric whose highest value wins; by default ${TUNING_DEFAULTS.maximize}.`),
  minimize: text('The metric whose lowest value wins, in place of maximize.'),
};

export const familyKeys: Declarations = {
  option: text('The path of an option, such as encoder.centers.'),
  metric: text('What is shown.'),
};

export const figureKeys: Declarations = {
  kind: option.choice({ choices: ['curves', 'regret', 'dots', 'sweep'], description: 'What is drawn.' }),
  title: text('Its heading.'),
  agents: nested('The labels of the agents whose curves are drawn; by default all.'),
  ...familyKeys,
};
