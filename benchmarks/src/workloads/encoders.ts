import { assemble, box, discrete, type Encoder, Features, randomStream, type State, sample } from '@bayesgym/core';
import { catalogue } from '@bayesgym/experiments';
import { SEED } from '../measuring/timing.js';
import { factoriesOf, type Workload } from './workload.js';

const CALLS = 1000;
const SQUARE = box({ low: [-1, -1], high: [1, 1] });

const root = (square: number): number => Math.max(2, Math.round(Math.sqrt(square)));

/** Options that give about `size` features of the square. Any other encoder keeps its defaults at every size. */
const SIZED: Readonly<Record<string, (size: number) => State>> = {
  concatenate: (size) => ({ encoders: ['bias', { id: 'rbf-grid', options: { centers: root(size) } }] }),
  fourier: (size) => ({ order: root(size) - 1 }),
  matern: (size) => ({ size }),
  polynomial: (size) => ({ degree: root(2 * size) - 1 }),
  'random-fourier': (size) => ({ size }),
  rbf(size) {
    const rng = randomStream(SEED);
    return { centers: Array.from({ length: size }, () => [...sample(SQUARE, rng)]) };
  },
  'rbf-grid': (size) => ({ centers: root(size) }),
  'state-aggregation': (size) => ({ bins: root(size) }),
  'tile-coding': (size) => ({ tiles: root(size / 8) }),
};

/** Through `Features`, as agents encode, so that a sparse encoder takes its sparse path. */
export const encoderWorkloads: readonly Workload[] = factoriesOf('encoder').map((factory) => ({
  name: factory.id,
  unit: 'ns',
  usual: 300,
  count: CALLS,
  prepare(size) {
    const { id } = factory;
    const space = 'only' in factory && factory.only === 'discrete' ? discrete(size) : SQUARE;
    const encoder = assemble('encoder', { id, options: SIZED[id]?.(size) }, catalogue, { space }) as Encoder;
    const features = new Features(encoder, space);
    const rng = randomStream(SEED);
    const observations = Array.from({ length: CALLS }, () => sample(space, rng));
    return () => {
      for (const observation of observations) features.load(observation);
      return features;
    };
  },
}));
