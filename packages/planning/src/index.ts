export type { ContinuousModel, Prediction } from './continuous/continuous-model.js';
export { cellOf, extent, type Frame, frameAround } from './continuous/frame.js';
export { type Payoffs, solveGraph } from './continuous/graph-values.js';
export { linearScorer, linearWeightCount, SEARCH_TRIALS, searchLinearPolicy } from './continuous/linear-policy.js';
export { Lookahead } from './continuous/lookahead.js';
export { Neighbours } from './continuous/neighbours.js';
export { type GraphOptions, StateGraph } from './continuous/state-graph.js';
export { type Scorer, type TrialOptions, Trials } from './continuous/trials.js';
export { BestGuess } from './experience/best-guess.js';
export { END, Experience, UNKNOWN } from './experience/experience.js';
export { LearnedModel, type LearnedModelOptions, MAX_DISCOUNT, type RowWriter } from './experience/learned-model.js';
export { NO_ENTRY, OutcomeCounts } from './experience/outcome-counts.js';
export { Outlook, type OutlookOptions } from './experience/outlook.js';
export { RewardStatistics } from './experience/reward-statistics.js';
export { finiteHorizon, HorizonPlan, MAX_HORIZON_CELLS } from './finite-horizon/horizon-plan.js';
export { optimalTotal, optimalTotals, policyTotal, type TotalOptions } from './finite-horizon/totals.js';
export { policyIteration } from './infinite-horizon/policy-iteration.js';
export { type Gain, type SweepLimits, sweepDiscounted, sweepRelative } from './infinite-horizon/sweeps.js';
export {
  type DiscountedOptions,
  evaluatePolicy,
  relativeValueIteration,
  type Solution,
  valueIteration,
} from './infinite-horizon/value-iteration.js';
export { checkChances, type Plannable, sparseMdp } from './models/from-model.js';
export type { TabularPolicy } from './models/policy.js';
export { checkPairCount, SparseMdp } from './models/sparse-mdp.js';
export { PrioritisedSweeping } from './sweeping/prioritised-sweeping.js';
