export { builtInExperiments, findExperiment } from './built-in/registry.js';
export { catalogue, type Listed, wrapperListings } from './catalogue.js';
export {
  type AgentEntry,
  type EnvEntry,
  type Experiment,
  type Figure,
  labelOf,
  type Metric,
  seedsOn,
} from './experiment.js';
export { toJson } from './json.js';
export { multiagentListings } from './multiagent/registry.js';
export { blankExperiment, type Overrides, withOverrides } from './overrides.js';
export { makeBareEnv, type Pair, pairUp } from './protocols/pairing.js';
export type { Evaluations, Maps } from './protocols/protocol.js';
export { runLength } from './protocols/run-length.js';
export type { Failure, Job, Outcome, Run } from './running/job.js';
export { type Plan, planExperiment } from './running/plan.js';
export { type Results, runPlan, type StoredCell, type StoredResults } from './running/results.js';
export { episodesToConverge } from './statistics/convergence.js';
export { type Chart, charts, type Series } from './statistics/figures.js';
export { type Estimate, meanEstimate, shareEstimate } from './statistics/intervals.js';
export { describeMethod } from './statistics/method.js';
export { type CellSummary, type Summary, summarize } from './statistics/summary.js';
export { type ResultTable, resultTables } from './statistics/tables.js';
export { planWinners } from './sweeps/winners.js';
