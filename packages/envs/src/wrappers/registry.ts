import { checkKeys, type Described, type Env, invalid, type Recipe, unknownName } from '@bayesgym/core';
import { addNoise } from './add-noise.js';
import { beliefFilter } from './belief-filter.js';
import { discretizeActions } from './discretize-actions.js';
import { discretizeObservations } from './discretize-observations.js';
import { history } from './history.js';
import { rescaleActions, rescaleObservations } from './rescale.js';
import { transformReward } from './transform-reward.js';

export const wrappers: readonly (Described & ((env: Env, options: never) => Env))[] = [
  discretizeActions,
  discretizeObservations,
  rescaleActions,
  rescaleObservations,
  addNoise,
  transformReward,
  beliefFilter,
  history,
];

/** Applies wrappers by name, the first innermost. Each is an id, or an id with options. */
export function wrapEnv(env: Env, recipes: readonly (Recipe | string)[]): Env {
  if (!Array.isArray(recipes)) throw invalid('wrapEnv', 'the wrappers', 'a list', recipes);
  return recipes.reduce((inner: Env, given: Recipe | string) => {
    const recipe = typeof given === 'string' ? { id: given } : given;
    checkKeys('wrapEnv', recipe, ['id', 'options']);
    const id = String(recipe.id);
    const wrapper = wrappers.find((known) => known.id === id.toLowerCase());
    if (wrapper) return wrapper(inner, recipe.options as never);
    throw new RangeError(
      unknownName(
        'wrapper',
        id,
        wrappers.map((known) => known.id),
      ),
    );
  }, env);
}
