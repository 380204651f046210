export { bayesPlanner } from './agents/bayes-planner.js';
