export type { HiddenModel } from './environments/finite-model.js';
export type { Memory } from './environments/wrapped-env.js';
