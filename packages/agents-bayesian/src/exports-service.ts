export { linearThompson } from './agents/linear-thompson.js';
export type { Replica, RevisableAgent } from './agents/revisable-arms.js';
export { probabilityMatching } from './exploration/probability-matching.js';
export type { Revisable } from './posteriors/revision.js';
