import {
  type Agent,
  type Box,
  defineAgent,
  dimensions,
  type Encoder,
  explorationOption,
  type Factory,
  type GivenOptions,
  genericRules,
  type Learner,
  option,
  type PartOption,
  type Space,
  type Spec,
  ValueLearner,
} from '@bayesgym/core';
import { quadraticEncoderOption, smoothEncoder } from '@bayesgym/encoders';
import { probabilityMatching } from '../exploration/probability-matching.js';
import { vpi } from '../exploration/vpi.js';
import { ReplayLearner } from '../replayed-values/replay-learner.js';
import { GaussianTd } from '../value-models/gaussian-td.js';
import { LARGEST_REWARD } from '../value-models/return-scale.js';
import { areRemote } from '../value-models/reward-span.js';

const ID = 'gppapi';

export interface Refitting {
  /** Replays the stored transitions until the values settle, as after learning from a log. */
  refit(): void;
}

interface Earlier {
  readonly spec: Spec;
  readonly discount: number;
  readonly method: 'replay' | 'recursive';
  readonly encoder: Encoder;
  readonly priorVariance: number | undefined;
}

/**
 * Here the data are thin threads, and spare features let values do anything between them. Fewer features, solved more
 * thoroughly, carry further beyond the data.
 */
const isRoomy = (space: Space): boolean => dimensions(space) > 3;

const encoder: PartOption<Encoder> = {
  ...quadraticEncoderOption,
  derivedDefault: {
    description: 'one-hot, matern or random-fourier; rbf-grid for the recursive method',
    derive(earlier: Earlier, given: never): Encoder {
      if (earlier.method === 'recursive') return quadraticEncoderOption.derivedDefault!.derive(earlier as never, given);
      const { observation, action } = earlier.spec;
      const blocks = action.kind === 'box' ? 1 + 2 * dimensions(action) : action.n;
      const most = isRoomy(observation) ? Math.max(80, 12 * dimensions(observation)) : 160;
      return smoothEncoder(observation, Math.min(Math.max(4 * Math.floor(256 / blocks), 8), most, 160));
    },
  },
};

const SMOOTH = ['matern', 'random-fourier', 'fourier', 'rbf-grid'];
/** These can cancel a prior mean wherever the data refute it. Linear features, say, might carry it for ever. */
const FLEXIBLE = [...SMOOTH, 'one-hot', 'tile-coding', 'state-aggregation'];

/** The best reward, once. Where that is more than most returns, it draws the agent to what it has not tried. */
function hopefulValue({ spec, method, encoder, priorVariance }: Earlier): number {
  if (method === 'recursive' || priorVariance !== undefined || !FLEXIBLE.includes(encoder.recipe?.id ?? '')) return 0;
  const [least, best] = spec.rewardRange ?? [0, 0];
  // Remote rewards are measured from the best of them, which is hopeful already.
  return Math.abs(best) <= LARGEST_REWARD && !areRemote(least, best) ? best : 0;
}

/** One step seldom changes much of a return, so the values of actions differ far less than those of states. */
function defaultSharing({ spec, discount, method, encoder, priorVariance }: Earlier): number {
  const isOneStep = discount === 0 || spec.horizon === 1;
  if (method === 'recursive' || priorVariance !== undefined || isOneStep) return 0;
  // In a noisy plane, it does better to try each action everywhere, which independent priors bring about.
  if (!spec.deterministic && dimensions(spec.observation) <= 2) return 0;
  return SMOOTH.includes(encoder.recipe?.id ?? '') ? 0.95 : 0;
}

const factory = defineAgent({
  id: ID,
  description: 'A Gaussian posterior over linear action values, explored by the value of information.',
  options: {
    method: option.choice({
      choices: ['replay', 'recursive'],
      default: 'replay',
      description: 'Keep re-solving over stored transitions, or take the paper’s one step per transition.',
    }),
    encoder,
    exploration: explorationOption({
      offers: ['means', 'marginals', 'draws'],
      default: vpi(),
      builtIn: [vpi, probabilityMatching, ...genericRules],
    }),
    priorVariance: option.optional(
      option.number({
        above: 0,
        description: 'The variance of each weight before any data. Left out, it is learned (recursive: 1).',
      }),
    ),
    noiseVariance: option.optional(
      option.number({
        above: 0,
        description: 'The variance of the noise on each transition (σ²). Left out, it is learned (recursive: 1).',
      }),
    ),
    priorMean: option.numbers({
      each: 'action',
      description: 'The value of an action before any data.',
      derivedDefault: { description: 'the top of the spec’s rewardRange, or else 0', derive: hopefulValue },
    }),
    sharing: option.number({
      min: 0,
      max: 0.9999,
      description: 'The share of a value’s prior variance that is common to all actions.',
      derivedDefault: {
        description: '0.95 on smooth features, but for noisy tasks of up to 2 dimensions; or else 0',
        derive: defaultSharing,
      },
    }),
    lambda: option.number({
      min: 0,
      max: 1,
      derivedDefault: {
        description: '0 on a discrete space, 0.7 on a box',
        derive: ({ spec }: Earlier) => (spec.observation.kind === 'box' ? 0.7 : 0),
      },
      description: 'How far a replay passes each error back along greedy actions (λ).',
    }),
    replays: option.integer({
      min: 1,
      max: 10_000,
      derivedDefault: {
        description: '100; in over 3 dimensions, 80,000 / features, from 100 to 1,000',
        derive: ({ spec, encoder }: Earlier) =>
          isRoomy(spec.observation) ? Math.min(Math.max(Math.round(80_000 / encoder.size), 100), 1000) : 100,
      },
      description: 'How many stored transitions are replayed for each new one.',
    }),
    maxSamples: option.integer({
      min: 4,
      max: 2 ** 24,
      default: 20_000,
      description: 'The most transitions stored. Then a quarter go: old ones, where data are most plentiful.',
    }),
  },
  learner(options, rng): Learner<Space> {
    if (options.method === 'replay') return new ReplayLearner(ID, options, rng);
    const { priorVariance = 1, noiseVariance = 1 } = options;
    const model = new GaussianTd(ID, { ...options, priorVariance, noiseVariance });
    return new ValueLearner({ ...options, model, rng });
  },
  methods: ({ learner }): Refitting => ({
    refit() {
      const current = learner();
      if (current instanceof ReplayLearner) current.model.refit();
    },
  }),
});

type Options = typeof factory.options;
type OnBox = (options: GivenOptions<Options> & { readonly spec: Spec<Space, Box> }) => Agent<Box> & Refitting;

/**
 * Fu, Liu, Fu, Zhou & Yu (2013), "Parametric approximation policy iteration algorithm based on Gaussian process",
 * Journal of Software 24(11). By default it departs from the paper, to forget old policies and to be free of bias.
 */
export const gppapi = factory as unknown as OnBox & Factory<Options, Agent & Refitting>;

/** Spread into `gppapi`'s options, selects the paper's exact algorithm. */
export const fu2013Options: Readonly<{ method: 'recursive'; priorVariance: number; noiseVariance: number }> =
  Object.freeze({ method: 'recursive', priorVariance: 1, noiseVariance: 1 });
