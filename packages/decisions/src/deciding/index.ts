export { type Cut, type DecideOptions, type Decider, decider } from './decider.js';
export type { DeciderOptions } from './options.js';
export type { Change, Decision, Receipt, Settled, Tally } from './records.js';
