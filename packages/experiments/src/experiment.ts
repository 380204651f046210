import type { Data, Recipe, State } from '@bayesgym/core';

export const METRICS = [
  'final',
  'finalIqm',
  'episodesToConverge',
  'samplesToConverge',
  'stepsToThreshold',
  'solved',
  'total',
  'lateRate',
  'regret',
  'microsecondsPerSample',
  'seconds',
] as const;

/** A figure by which a learner is judged: one of `METRICS`, or the name of a score that a protocol gives each run. */
export type Metric = (typeof METRICS)[number] | (string & {});

export type Figures = { readonly [M in Metric]?: number };

/** A run ends at whichever of the two comes first. */
export type RunLength = { readonly episodes?: number; readonly steps?: number };

/** A grid takes `count` values or one every `step`, both ends included; a random search draws between the ends. */
export type Range = {
  readonly from: number;
  readonly to: number;
  readonly count?: number;
  readonly step?: number;
  readonly scale?: 'linear' | 'log';
  readonly integer?: boolean;
};

/** The values to try, by the option's path, such as `encoder.centers`: every combination, or those in a list. */
export type Sweep = { readonly [path: string]: readonly Data[] | Range } | readonly State[];

/** What tells one outcome of a sweep from the others. A part, such as an encoder, is given in words. */
export type Variant = { readonly of: string; readonly values: State };

type Sweepable = {
  /** Its name in results; by default the id. */
  readonly label?: string;
  readonly sweep?: Sweep;
  /** Set by planning, in place of `sweep`. */
  readonly variant?: Variant;
};

/** A length or a number of seeds given here takes the place of the experiment's. */
export type EnvEntry = Recipe &
  Sweepable &
  RunLength & {
    /** The task counts as solved once the mean of the latest `window` episodes, in the measure, is this good. */
    readonly threshold?: number;
    readonly window?: number;
    /** The best mean that any policy reaches in an episode, in the experiment's measure, if no model gives it. */
    readonly optimum?: number;
    readonly seeds?: number;
    /** The first is innermost. */
    readonly wrappers?: readonly Recipe[];
    /** What differs here, by the agent's label. Options are laid over the agent's own. */
    readonly agents?: { readonly [label: string]: Pick<AgentEntry, 'options' | 'published'> };
    /** The labels of agents that are not run here. */
    readonly without?: readonly string[];
    /** Settings of the protocol. */
    readonly settings?: State;
  };

export type AgentEntry = Recipe &
  Sweepable & {
    /** Set by planning: what tuning chose, and from how many. */
    readonly tuned?: { readonly values: State; readonly candidates: number };
    /** What the experiment's paper reports for this agent. */
    readonly published?: Figures;
  };

/** Learning curves of the labelled agents, or of all. */
export type CurveFigure = {
  /** `curves` is the score by episode, or the reward by step for runs of one row; `regret` adds up over the run. */
  readonly kind: 'curves' | 'regret';
  readonly title: string;
  readonly agents?: readonly string[];
};

/** A metric as a dot and an interval for each agent. */
export type DotFigure = { readonly kind: 'dots'; readonly title: string; readonly metric: Metric };

/** A metric against an option, such as `encoder.centers`, with one line per kind of agent. */
export type SweepFigure = {
  readonly kind: 'sweep';
  readonly title: string;
  readonly option: string;
  readonly metric: Metric;
};

export type Figure = CurveFigure | DotFigure | SweepFigure;

/** The environments are one task at several values of an option, and are shown together by one metric. */
export type Family = { readonly option: string; readonly metric: Metric };

/** Trials of the greedy policy during training. */
export type Evaluation = {
  /** In episodes, or in steps if the run is counted in those. */
  readonly every: number;
  readonly episodes?: number;
  /** The most that an episode of a trial may last. */
  readonly steps?: number;
};

/** Turns the agents' sweeps into a search, on seeds of its own, for the best options on each environment. */
export type Tuning = {
  readonly search?: 'grid' | 'random';
  /** How many candidates a random search draws for each agent. */
  readonly samples?: number;
  /** Fixes those draws. */
  readonly searchSeed?: number;
  readonly seeds?: number;
  readonly firstSeed?: number;
  readonly maximize?: Metric;
  readonly minimize?: Metric;
};

/** Every agent on every environment with every seed, as plain data. */
export type Experiment = RunLength & {
  readonly id: string;
  readonly title: string;
  /** What a run is; by default `train`. */
  readonly protocol?: string;
  readonly envs: readonly EnvEntry[];
  readonly agents: readonly AgentEntry[];
  /** Each agent that takes an encoder, and has none, is run with each of these. */
  readonly encoders?: readonly Recipe[];
  readonly evaluation?: Evaluation;
  readonly tuning?: Tuning;
  /** The folder that the paths of modules start from; by default the working directory. */
  readonly directory?: string;
  /** How many seeds, counting up from `firstSeed`. */
  readonly seeds: number;
  readonly firstSeed: number;
  /** What an episode is scored by. */
  readonly measure: 'steps' | 'return';
  /** The columns of its tables; by default those that suit the runs. */
  readonly metrics?: readonly Metric[];
  readonly figures?: readonly Figure[];
  readonly family?: Family;
  /** Paragraphs for the report. */
  readonly notes?: readonly string[];
};

export function labelOf(entry: EnvEntry | AgentEntry): string {
  return entry.label ?? entry.id;
}

/** The label that the experiment itself knows it by. */
export function listedAs(entry: EnvEntry | AgentEntry): string {
  return entry.variant?.of ?? labelOf(entry);
}

export function seedsOn(env: EnvEntry, experiment: Experiment): number {
  return env.seeds ?? experiment.seeds;
}

export function hasLength({ episodes, steps }: RunLength): boolean {
  return episodes !== undefined || steps !== undefined;
}
