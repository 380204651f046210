import { type Box, box, defineWrapper, type HiddenModel, type Memory } from '@bayesgym/core';

/** Bayes' rule on a known model: b′(s′) ∝ P(o | s′, a) Σ P(s′ | s, a) b(s). */
function bayesFilter(model: HiddenModel): Memory {
  const { states, actions } = model;
  const perState = <T>(make: (state: number) => T): T[] => Array.from({ length: states }, (_, state) => make(state));
  const atStart = perState((state) => model.observationChances(state));
  const byAction = Array.from({ length: actions }, (_, action) => ({
    outcomes: perState((state) => model.outcomes(state, action)),
    chances: perState((state) => model.observationChances(state, action)),
  }));
  const [goingOn, ending] = [new Float64Array(states), new Float64Array(states)];
  const ones = new Float64Array(states).fill(1);

  /** False if the observation is impossible under the prior. */
  function weigh(
    prior: ArrayLike<number>,
    chances: ArrayLike<number>[],
    observation: number,
    out: Float64Array,
  ): boolean {
    let total = 0;
    for (let state = 0; state < states; state++) {
      out[state] = prior[state]! * chances[state]![observation]!;
      total += out[state]!;
    }
    if (!(total > 0)) return false;
    for (let state = 0; state < states; state++) out[state]! /= total;
    return true;
  }

  /** A start from a given state, or a belief that has underflowed, can rule out what is seen: that alone then counts. */
  function condition(
    prior: ArrayLike<number>,
    chances: ArrayLike<number>[],
    observation: number,
    out: Float64Array,
  ): void {
    if (weigh(prior, chances, observation, out) || weigh(ones, chances, observation, out)) return;
    throw new RangeError(`belief-filter: the model gives observation ${observation} no chance in any state`);
  }

  return {
    size: states,
    start: (belief, observation) => condition(model.initial, atStart, observation as number, belief),
    advance(belief, action, result) {
      const { outcomes, chances } = byAction[action as number]!;
      goingOn.fill(0);
      ending.fill(0);
      for (let state = 0; state < states; state++) {
        if (belief[state] === 0) continue;
        for (const { probability, next, terminated } of outcomes[state]!) {
          (terminated ? ending : goingOn)[next]! += belief[state]! * probability;
        }
      }
      // That an episode goes on is evidence. An end is not, since a horizon ends every outcome.
      if (result.terminated) for (let state = 0; state < states; state++) goingOn[state]! += ending[state]!;
      condition(goingOn, chances, result.observation as number, belief);
    },
  };
}

/** Shows the chance of each hidden state, given the episode's actions and observations. Rewards are no evidence. */
export const beliefFilter = defineWrapper<Record<string, never>, { observation: Box }>(
  { id: 'belief-filter', description: 'Shows the chance of each hidden state, from a known model.', options: {} },
  ({ name, hiddenModel }, _options, id) => {
    if (!hiddenModel) {
      throw new RangeError(
        `${id}: ${name} states no model of hidden states; give it one with defineHiddenEnv, or use the wrapper "history"`,
      );
    }
    const low = new Float64Array(hiddenModel.states);
    return {
      spec: { observation: box({ low, high: low.map(() => 1) }) },
      memory: bayesFilter(hiddenModel),
      observe: (_observation, _rng, out, belief) => out.set(belief),
    };
  },
);
