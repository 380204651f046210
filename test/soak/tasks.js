// Awkward but legal tasks, all variations on one that can be solved by hand.
import { box, defineEnv, discrete } from '@bayesgym/core';

export const DISCOUNT = 0.9;
/** What action 0 pays at once, which tempts an agent that does not look ahead. */
const BAIT = 0.2;

const finite = (states) => ({ space: discrete(states), show: (state) => state });
const inBox = (low, high, show) => ({ space: box({ low, high }), show });
const line = inBox([0], [1], (state) => [0.2 + 0.6 * state]);
const features = (encode) => ({ size: encode(0).length, encode: (state) => Float64Array.from(encode(state)) });

/**
 * Action a leads to state a. State 1 pays 1, and action 0 the bait, so action 1 is best in both states. Where there is
 * nothing to look ahead to (one state, or one step), action 1 pays the 1 itself. Rewards are then scaled and shifted.
 */
function task({
  states = 2,
  actions = 2,
  view = finite(states),
  scale = 1,
  offset = 0,
  noise = 0,
  isDeclared = false,
  isOneStep = false,
  isEndless = false,
  encoder = undefined,
}) {
  const isBandit = states === 1 || isOneStep;
  const pay = (state, action) => offset + scale * ((isBandit ? action : state) + (action === 0 ? BAIT : 0));
  const nextOf = (action) => Math.min(action, states - 1);
  return {
    states: Array.from({ length: states }, (_, state) => view.show(state)),
    encoder,
    /**
     * For an agent that looks ahead or is `myopic`: the best action, which is undefined where all are equal; its value
     * in each state, if the best actions follow or, with `thenRandom`, uniformly random ones; and the size of values.
     */
    solution({ myopic, thenRandom }) {
      const ahead = isOneStep || myopic ? 0 : DISCOUNT;
      const best = myopic && !isBandit ? 0 : actions - 1;
      const later = thenRandom ? [0, best] : [best];
      const meanPay = (from) => later.reduce((sum, action) => sum + pay(from, action), 0) / later.length;
      const steady = later.reduce((sum, action) => sum + meanPay(nextOf(action)), 0) / later.length;
      return {
        best: scale === 0 ? undefined : best,
        value: (state) => pay(state, best) + ahead * (meanPay(nextOf(best)) + (ahead * steady) / (1 - ahead)),
        size: (Math.abs(scale) + Math.abs(offset)) / (1 - ahead) || 1,
        /** Without an end, a state that the best policy never returns to need not be learned. */
        isVisited: (state) => !isEndless || state === nextOf(best),
      };
    },
    env: (seed) =>
      defineEnv({
        name: 'awkward',
        seed,
        observation: view.space,
        action: discrete(actions),
        maxSteps: isEndless ? undefined : 10,
        rewardRange: isDeclared ? [offset, offset + (isBandit ? 1 : 1 + BAIT) * scale] : undefined,
        stateSize: 1,
        initial(rng, out) {
          out[0] = rng.integer(states);
        },
        transition(_state, action, _rng, out) {
          out[0] = nextOf(action);
        },
        reward: (state, action, _next, rng) => pay(state[0], action) + (noise && rng.normal(0, noise * scale)),
        isTerminal: () => isOneStep,
        observe: (state, out) => out.set([view.show(state[0])].flat()),
      }),
  };
}

const rewards = {
  'rewards all zero': { scale: 0 },
  'rewards near 1e-9': { scale: 1e-9 },
  'rewards near 1e9': { scale: 1e9 },
  'rewards plus 1e9': { offset: 1e9 },
  'rewards minus 1e9': { offset: -1e9 },
};

const variations = {
  ...rewards,
  ...Object.fromEntries(
    Object.entries(rewards).map(([name, given]) => [`${name}, in a box`, { ...given, view: line }]),
  ),
  'rewards declared to be zero': { scale: 0, isDeclared: true },
  'rewards plus 1e9, declared': { offset: 1e9, isDeclared: true },
  'noisy rewards near 1e-9': { scale: 1e-9, noise: 0.2 },
  'one action': { actions: 1 },
  'one state': { states: 1, isDeclared: true },
  'episodes of one step': { isOneStep: true },
  'episodes of one step, plus 1e9': { isOneStep: true, offset: 1e9 },
  'episodes of one step, in a box': { isOneStep: true, view: line },
  'no end': { isEndless: true },
  'no end, in a box': { isEndless: true, view: line },
  'constant features': { states: 1, encoder: features(() => [1, 1, 0]) },
  'duplicated features': { encoder: features((state) => [1, state, state, 1 - state]) },
  'constant and duplicated observations': { view: inBox([0, 0, 3], [1, 1, 3], (state) => [state, state, 3]) },
  'observations outside the range': { view: inBox([0], [1], (state) => [state ? 1e6 : -5]) },
};

export const tasks = Object.entries(variations).map(([name, given]) => ({ name, ...task(given) }));
