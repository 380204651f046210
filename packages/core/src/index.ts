export type { ActionValues, ActOptions, Actor, Agent, Probabilities, Transition } from './agents/agent.js';
export { type AgentDefinition, type AgentOptions, type AgentParts, defineAgent } from './agents/define-agent.js';
export type { Chooser, Learner } from './agents/learner.js';
export { loadAgent } from './agents/load-agent.js';
export { checkQuadraticMemory } from './agents/quadratic-memory.js';
export { Samples, type ValueBounds } from './agents/samples.js';
export type { Step } from './agents/step.js';
export { ValueLearner, type ValueLearnerParts } from './agents/value-learner.js';
export type { Behaviour, Marginals, Offer, Offers, ValueModel } from './agents/value-model.js';
export { type CheckAgentOptions, checkAgent } from './conformance/agents/check-agent.js';
export { type CheckEncoderOptions, checkEncoder } from './conformance/encoders/check-encoder.js';
export { type CheckEnvOptions, checkEnv } from './conformance/environments/check-env.js';
export type { BrokenRule, CheckOptions } from './conformance/inspection.js';
export {
  checkFeatureCount,
  defineEncoder,
  type Encoder,
  type Encoding,
  MAX_FEATURES,
  type SparsePath,
} from './encoders/encoder.js';
export { Features } from './encoders/features.js';
export { type Batch, batchEnv } from './environments/batch.js';
export type { BatchResult } from './environments/batch-result.js';
export { defineEnv, type EnvDefinition, envOptions } from './environments/define-env.js';
export { defineWrapper, type Wrapper } from './environments/define-wrapper.js';
export type { Dynamics } from './environments/dynamics.js';
export type { Env, Playable, ResetOptions, ResetResult, StepResult } from './environments/env.js';
export type { FiniteModel, HiddenModel, ModelOutcome } from './environments/finite-model.js';
export type { Changes, Memory } from './environments/wrapped-env.js';
export { epsilonGreedy } from './exploration/epsilon-greedy.js';
export { estimateChances } from './exploration/estimate-chances.js';
export { genericRules } from './exploration/generic-rules.js';
export { greedy, highestAllowed, preferBest } from './exploration/greedy.js';
export {
  defineExploration,
  type ExplorationDefinition,
  type ExplorationOption,
  type ExplorationRule,
  explorationOption,
  type Policy,
  type RuleFactory,
} from './exploration/rule.js';
export { softmax } from './exploration/softmax.js';
export { thompson } from './exploration/thompson.js';
export { ucb } from './exploration/ucb.js';
export { type Episode, evaluate, LONGEST_EPISODE, type RunOptions, train } from './loops/episodes.js';
export { unknownName } from './messages/nearest.js';
export { invalid, isList, isRecord, show } from './messages/show.js';
export { type Declarations, type Option, option, type PerDimension } from './options/declarations.js';
export {
  type AnyFactory,
  type Described,
  defineFactory,
  type Factory,
  type Kind,
  type Part,
  type Recipe,
  seedOption,
} from './options/factory.js';
export { checkKeys } from './options/keys.js';
export { assemble, findFactory, type PartOption, partOption, partsOption } from './options/part.js';
export { type GivenOptions, type ResolvedOptions, resolveOptions } from './options/resolve.js';
export { perAction, perDimension } from './options/spread.js';
export { type RandomStream, randomStream } from './random/stream.js';
export { readSnapshot, type Snapshot, writeSnapshot } from './snapshots/format.js';
export { checkSameOptions, findDifference, readMatchingState } from './snapshots/match.js';
export { type Data, type State, StateReader } from './snapshots/state.js';
export { loadStream } from './snapshots/stream.js';
export type { Upgrade } from './snapshots/upgrade.js';
export { allows, checkMask, type Mask } from './spaces/mask.js';
export { NeedsDiscrete } from './spaces/needs-discrete.js';
export {
  checkNumbers,
  checkOut,
  checkPoint,
  coordinate,
  type Point,
  PointCopy,
  type PointLike,
  sample,
} from './spaces/point.js';
export {
  type Bounds,
  type Box,
  type BoxOptions,
  box,
  type Discrete,
  dimensions,
  discrete,
  EFFECTIVELY_INFINITE,
  finiteRange,
  type Space,
} from './spaces/space.js';
export { copySpec, discreteActions, discreteObservations, type Spec } from './spaces/spec.js';
