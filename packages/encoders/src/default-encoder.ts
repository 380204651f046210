import { type AnyFactory, dimensions, type Encoder, type PartOption, type Space } from '@bayesgym/core';
import { bias } from './combinators/bias.js';
import { concatenate } from './combinators/concatenate.js';
import { encoderPart } from './encoder-part.js';
import { fourier } from './global/fourier.js';
import { matern } from './global/matern.js';
import { polynomial } from './global/polynomial.js';
import { randomFourier } from './global/random-fourier.js';
import { rbf } from './radial/rbf.js';
import { rbfGrid } from './radial/rbf-grid.js';
import { isUnbounded } from './ranges/coverage.js';
import { oneHot } from './tabular/one-hot.js';
import { stateAggregation } from './tiles/state-aggregation.js';
import { tileCoding } from './tiles/tile-coding.js';

export const encoderFactories: readonly AnyFactory[] = [
  oneHot,
  stateAggregation,
  tileCoding,
  rbfGrid,
  rbf,
  fourier,
  matern,
  randomFourier,
  polynomial,
  bias,
  concatenate,
];

/** For an agent whose cost grows faster than features × actions. */
export function compactEncoder(space: Space, actions = 1, mostFeatures = 256): Encoder {
  if (space.kind === 'discrete') return oneHot({ space });
  const budget = Math.min(mostFeatures, Math.max(Math.floor(2048 / actions), 8));
  const centers = mostPerDimension(space, 6, budget);
  return centers >= 3 ? rbfGrid({ space, centers, squash: isUnbounded(space) }) : waves(space, budget);
}

/** For an agent that takes the features' sizes as a prior: smooth values are likelier than rough ones. */
export function smoothEncoder(space: Space, size: number): Encoder {
  if (space.kind === 'discrete') return oneHot({ space });
  // With fewer waves than this, some dimensions would get little more than a slope.
  return size >= 8 * dimensions(space) ? matern({ space, size, squash: isUnbounded(space) }) : waves(space, size);
}

/** For an agent whose memory grows only linearly. */
export function defaultEncoder(space: Space, actions = 1): Encoder {
  if (space.kind === 'discrete') return oneHot({ space });
  const tilings = 16;
  const tiles = mostPerDimension(space, 8, Math.min(2 ** 12, 2 ** 21 / (tilings * actions)));
  return tiles >= 3 ? tileCoding({ space, tilings, tiles, squash: isUnbounded(space) }) : waves(space, 512);
}

function mostPerDimension(space: Space, most: number, budget: number): number {
  let count = most;
  while (count > 1 && count ** dimensions(space) > budget) count--;
  return count;
}

/** Where no grid fits. Distances grow with the root of the dimensions, and so does the kernel. */
function waves(space: Space, budget: number): Encoder {
  const size = Math.max(Math.min(budget, Math.floor(2 ** 22 / dimensions(space))), 8);
  return randomFourier({ space, size, width: 0.15 * Math.sqrt(dimensions(space)), squash: isUnbounded(space) });
}

/** The `encoder` option of an agent whose memory grows linearly. */
export const encoderOption: PartOption<Encoder> = encoderPart(encoderFactories, {
  description: 'one-hot, tile-coding or random-fourier',
  choose: defaultEncoder,
});

function compactOption(mostFeatures: number): PartOption<Encoder> {
  return encoderPart(encoderFactories, {
    description: 'one-hot, rbf-grid or random-fourier',
    choose: (space, actions) => compactEncoder(space, actions, mostFeatures),
  });
}

/** The `encoder` option of an agent that updates a matrix over its weights. */
export const quadraticEncoderOption: PartOption<Encoder> = compactOption(256);

/** The `encoder` option of an agent that factors such a matrix. */
export const cubicEncoderOption: PartOption<Encoder> = compactOption(128);
