export { builtInExperiments, builtInFiles, findExperiment } from './built-in.js';
export { catalogue, isModulePath, type Listed, SUPPLIED, wrapperListings } from './catalogue.js';
export {
  type AgentEntry,
  type EnvEntry,
  type Experiment,
  type Figure,
  labelOf,
  type Metric,
  seedsOn,
} from './experiment.js';
export { parseExperiment } from './file/read.js';
export { experimentSchema } from './file/schema.js';
export { toJson } from './json.js';
export { multiagentListings } from './multiagent/registry.js';
export { blankExperiment, type Overrides, withOverrides } from './overrides.js';
export { makeBareEnv, type Pair, pairUp } from './protocols/pairing.js';
export type { Evaluations, Maps } from './protocols/protocol.js';
export { runLength } from './protocols/run-length.js';
export { charts } from './report/charts/all.js';
export type { Chart, Series } from './report/charts/chart.js';
export { reportSections, type Section } from './report/sections.js';
export { resultTables } from './report/tables/all.js';
export { type ResultTable, rowText, shortened } from './report/tables/table.js';
export type { Failure, Job, Outcome, Run } from './running/job.js';
export { type Plan, planExperiment } from './running/plan.js';
export { type Results, runPlan, type StoredCell, type StoredResults } from './running/results.js';
export { type BootstrapOptions, bootstrapMean, interquartileMean } from './statistics/bootstrap.js';
export { combineResults, type NamedResults } from './statistics/combine.js';
export { episodesToConverge } from './statistics/convergence.js';
export { probabilityOfImprovement } from './statistics/improvement.js';
export { type Estimate, meanEstimate, shareEstimate } from './statistics/intervals.js';
export { describeOmissions, describeProgress, describeRuns } from './statistics/method.js';
export { type CellSummary, type Summary, summarize } from './statistics/summary.js';
export { summaryJson } from './statistics/summary-json.js';
export { stepsToThreshold, type TimeToThreshold } from './statistics/threshold.js';
export { planWinners } from './sweeps/winners.js';
