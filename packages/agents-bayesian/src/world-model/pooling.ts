import type { Residual, Residuals } from './residuals.js';

/** Residuals are kept apart by action if that leaves less than this share of the error. */
const CLEAR_GAIN = 0.7;
const CHECKED = 150;

/**
 * The residuals that serve each action. A puddle is the same however it is entered, but a switch answers to one action
 * only: the exceptions decide which it is, by how well each is foretold when it is left out. `spreads` are those of
 * the coordinates' changes and, last, of the reward.
 */
export function residualsByAction(
  pooled: Residuals,
  separate: readonly Residuals[],
  residuals: readonly Residual[],
  spreads: readonly number[],
): readonly Residuals[] {
  const exceptions = residuals.filter(({ deflection, extra }) => deflection || extra !== 0).slice(-CHECKED);
  const errorOf = (sourceFor: (action: number) => Residuals): number => {
    let sum = 0;
    for (const residual of exceptions) {
      const { place, action, deflection, extra } = residual;
      const misses = Float64Array.of(...place.map((_, axis) => -(deflection?.[axis] ?? 0)), -extra);
      sourceFor(action).deflect(place, misses, residual);
      misses[place.length]! += sourceFor(action).extra(place, residual);
      for (const [output, spread] of spreads.entries()) sum += Math.abs(misses[output]!) / (spread || 1);
    }
    return sum;
  };
  // A lone exception cannot be foretold either way, and would be lost among the other actions.
  const isByAction =
    exceptions.length === 1 || errorOf((action) => separate[action]!) < CLEAR_GAIN * errorOf(() => pooled);
  return isByAction ? separate : separate.map(() => pooled);
}
