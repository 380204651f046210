export { type EstimateOptions, estimatePolicy, type PolicyEstimates } from './estimate-policy.js';
export type { Estimate } from './interval.js';
export type { Outcome } from './outcomes.js';
export type { Choice, TargetPolicy } from './target-policy.js';
