import type { Env, Playable, PointLike } from '@bayesgym/core';

/** The environment as a run plays it, telling `onStep` of each step and of the observation that it was taken on. */
export function watched(
  env: Env,
  seed: number,
  onStep: (action: number, reward: number, observation: PointLike) => void,
): Playable {
  let observation: PointLike | undefined;
  return {
    spec: env.spec,
    reset() {
      // The first reset is seeded too, so that runs differ even if the environment's maker drops its seed.
      const result = env.reset(observation === undefined ? { seed } : undefined);
      observation = result.observation;
      return result;
    },
    step(action, out) {
      const result = env.step(action, out);
      onStep(action as number, result.reward, observation!);
      observation = result.observation;
      return result;
    },
  };
}
