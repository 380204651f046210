export { bias } from './combinators/bias.js';
export { concatenate } from './combinators/concatenate.js';
export {
  compactEncoder,
  cubicEncoderOption,
  defaultEncoder,
  encoderFactories,
  encoderOption,
  quadraticEncoderOption,
  smoothEncoder,
} from './default-encoder.js';
export { fourier } from './global/fourier.js';
export { matern } from './global/matern.js';
export { polynomial } from './global/polynomial.js';
export { randomFourier } from './global/random-fourier.js';
export { rbf } from './radial/rbf.js';
export { rbfGrid } from './radial/rbf-grid.js';
export { SampleFeatures } from './sample-features.js';
export { oneHot } from './tabular/one-hot.js';
export { stateAggregation } from './tiles/state-aggregation.js';
export { tileCoding } from './tiles/tile-coding.js';
