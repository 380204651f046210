export { gpSarsa } from './agents/gp-sarsa.js';
export { rlsvi } from './agents/rlsvi.js';
