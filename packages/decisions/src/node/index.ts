export { readLogFile } from './log-file.js';
export { type DurableDecider, type OpenDeciderOptions, openDecider } from './open-decider.js';
