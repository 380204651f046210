import { defineWrapper, type FiniteModel, invalid, option } from '@bayesgym/core';
import { clamp } from '../classic-control/motion.js';

type Transform = (reward: number) => number;

const options = {
  transform: option.optional(
    option.custom<Transform>({
      type: 'function',
      description: 'A pure function of the reward, applied first.',
      read(owner, name, given) {
        if (typeof given !== 'function') throw invalid(owner, name, 'a function', given);
        return given as Transform;
      },
    }),
  ),
  scale: option.number({ default: 1, description: 'Multiplies the reward.' }),
  shift: option.number({ default: 0, description: 'Is added after scaling.' }),
  min: option.optional(option.number({ description: 'The result is raised to this.' })),
  max: option.optional(option.number({ description: 'The result is lowered to this.' })),
};

function mapModel<Model extends FiniteModel>(model: Model, change: Transform): Model {
  return {
    ...model,
    outcomes: (state: number, action: number) =>
      model.outcomes(state, action).map((outcome) => ({ ...outcome, reward: change(outcome.reward) })),
  };
}

/** Pays clamp(scale × transform(reward) + shift, min, max). */
export const transformReward = defineWrapper(
  { id: 'transform-reward', description: 'Scales, shifts and clips rewards.', options },
  ({ spec, model, hiddenModel }, { transform, scale, shift, min = -Infinity, max = Infinity }, id) => {
    if (min > max) throw invalid(id, 'max', `>= ${min}`, max);
    const linear: Transform = (reward) => clamp(scale * reward + shift, min, max);
    const change: Transform = transform ? (reward) => linear(transform(reward)) : linear;
    const rewardValues = spec.rewardValues && [...new Set(spec.rewardValues.map(change))].sort((a, b) => a - b);
    // Nothing is known of a function between the ends of a range.
    const ends = rewardValues ?? (transform ? undefined : spec.rewardRange)?.map(linear) ?? [min, max];
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    // A model lists the mean of a noisy reward, which only a linear change carries over.
    const isLinear = !transform && min === -Infinity && max === Infinity;
    const isExact = isLinear || spec.deterministic || rewardValues !== undefined;
    return {
      spec: { rewardValues, rewardRange: Number.isFinite(high - low) ? [low, high] : undefined },
      model: model && isExact ? mapModel(model, change) : undefined,
      hiddenModel: hiddenModel && isExact ? mapModel(hiddenModel, change) : undefined,
      reward: change,
    };
  },
);
