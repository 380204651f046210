import { type Box, box, type Changes, defineWrapper, option } from '@bayesgym/core';
import { eachAxis, needBox } from './axes.js';

/** Noise may carry an observation anywhere, so the old bounds become the working range. */
function widen(space: Box, sd: Float64Array): Box {
  const open = (bounds: Float64Array, sign: number) =>
    bounds.map((bound, axis) => (sd[axis]! > 0 ? sign * Infinity : bound));
  const { low, high } = space;
  const isBounded = low.every((from, axis) => Number.isFinite(high[axis]! - from));
  const workingRange = space.workingRange ?? (isBounded ? { low, high } : undefined);
  return box({ low: open(low, -1), high: open(high, 1), workingRange });
}

/** Adds independent Gaussian noise to what the agent is told. The inner environment runs as it would without. */
export const addNoise = defineWrapper(
  {
    id: 'add-noise',
    description: 'Adds Gaussian noise to box observations, to rewards, or to both.',
    options: {
      observationSd: option.numbers({
        min: 0,
        default: 0,
        description: "The noise's size, in the observation's units.",
      }),
      rewardSd: option.number({ min: 0, default: 0, description: 'The size of the noise on rewards.' }),
    },
  },
  ({ spec, model, hiddenModel }, { observationSd, rewardSd }, id) => {
    let changes: Changes | undefined;
    if ([observationSd].flat().some((sd) => sd > 0)) {
      const space = needBox(id, 'observations', spec.observation);
      const sd = eachAxis(id, 'observationSd', observationSd, space);
      changes = {
        spec: { observation: widen(space, sd), deterministic: false },
        observe(observation: Float64Array, rng, out) {
          for (let axis = 0; axis < sd.length; axis++) out[axis] = rng.normal(observation[axis]!, sd[axis]!);
        },
      };
    }
    if (rewardSd === 0) return changes;
    return {
      ...changes,
      spec: { ...changes?.spec, deterministic: false, rewardRange: undefined, rewardValues: undefined },
      model,
      hiddenModel,
      reward: (reward, rng) => rng.normal(reward, rewardSd),
    };
  },
);
