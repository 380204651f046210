import { defineAgent, type Encoder, option, type Spec } from '@bayesgym/core';
import { cubicEncoderOption } from '@bayesgym/encoders';
import { RlsviLearner } from '../randomised-values/rlsvi-learner.js';
import type { Refitting } from './gppapi.js';

const ID = 'rlsvi';

/** Osband, Van Roy & Wen (2016), "Generalization and exploration via randomized value functions", ICML. */
export const rlsvi = defineAgent({
  id: ID,
  description: 'Randomised least-squares value iteration: deep exploration with linear features.',
  options: {
    encoder: cubicEncoderOption,
    priorScale: option.number({
      min: 1e-6,
      max: 1e6,
      derivedDefault: {
        description: '1 if the spec has a horizon, else 0.1',
        derive: ({ spec }: { spec: Spec }) => (spec.horizon === undefined ? 0.1 : 1),
      },
      description: 'The prior sd of a value, as a multiple of the largest return.',
    }),
    leastNoise: option.number({
      min: 1e-9,
      max: 1e6,
      derivedDefault: {
        description: '0.01 if the spec says deterministic, else 0.1',
        derive: ({ spec }: { spec: Spec }) => (spec.deterministic ? 0.01 : 0.1),
      },
      description:
        'The sd of the noise on a backup, beside what the residuals show, as a multiple of the largest reward.',
    }),
    noiseScale: option.number({
      min: 0,
      max: 1e6,
      default: 1,
      description: 'Multiplies the perturbation. At 0 this is plain least-squares value iteration.',
    }),
    interval: option.integer({
      min: 1,
      default: 100,
      description:
        'Without a horizon, the steps after which a new draw is due within an episode; later, 1% of all steps.',
    }),
    sweeps: option.integer({
      min: 1,
      max: 100_000,
      default: 50,
      description: 'Without a horizon, the most backups in one draw.',
    }),
    effort: option.number({
      above: 0,
      default: 50_000,
      description: 'A draw that is due waits until it costs at most this many multiplications per step since the last.',
    }),
    maxSamples: option.integer({
      min: 1,
      max: 10_000_000,
      derivedDefault: {
        description: '500,000 over the active features, and at least 2,000',
        derive: ({ encoder }: { encoder: Encoder }) =>
          Math.max(Math.round(500_000 / (encoder.sparse?.maxActive ?? encoder.size)), 2000),
      },
      description: 'How many distinct transitions are kept.',
    }),
  },
  learner: (options, rng) => new RlsviLearner(ID, options, rng),
  methods: ({ learner }): Refitting => ({ refit: () => learner().refit() }),
});
