export { choleskyFactor } from './cholesky';
export { denseAddOuter, denseMultiply } from './dense';
export { luFactor, luSolve } from './lu';
export { addOuterSum } from './outer-sums';
export {
  queueCorrect,
  queueOverlaps,
  symmetricFlush,
  symmetricMultiply,
  symmetricQuadraticForm,
  symmetricQueue,
} from './symmetric';
export { addScaled, blockDots, sparseAddTo, sparseDot } from './vectors';
