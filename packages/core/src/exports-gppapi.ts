export { Samples, type ValueBounds } from './agents/samples.js';
