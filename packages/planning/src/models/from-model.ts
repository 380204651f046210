import { type FiniteModel, invalid, type ModelOutcome } from '@bayesgym/core';
import { SparseMdp } from './sparse-mdp.js';

/** What planners accept: an environment's `model`, or rows that were written by hand. */
export type Plannable = FiniteModel | SparseMdp;

/** The rows of a model, checked. A `SparseMdp` is returned as it is. */
export function sparseMdp(model: Plannable, owner = 'sparseMdp'): SparseMdp {
  if (typeof (model as SparseMdp | undefined)?.backup === 'function') return model as SparseMdp;
  if (typeof (model as FiniteModel | undefined)?.outcomes !== 'function') {
    throw invalid(owner, 'the model', "a finite environment's model or a SparseMdp", model);
  }
  const { states, actions } = model;
  const mdp = new SparseMdp(states, actions);
  for (let pair = 0; pair < states * actions; pair++) {
    const [state, action] = [Math.floor(pair / actions), pair % actions];
    const outcomes = (model as FiniteModel).outcomes(state, action);
    if (outcomes.length === 0) continue;
    checkOutcomes(owner, `outcomes(${state}, ${action})`, states, outcomes);
    mdp.beginRow(pair, 0);
    for (const { probability, next, reward, terminated } of outcomes) {
      mdp.reward[pair]! += probability * reward;
      if (!terminated && probability > 0) mdp.add(pair, next, probability);
    }
  }
  return mdp;
}

function checkOutcomes(owner: string, name: string, states: number, outcomes: readonly ModelOutcome[]): void {
  for (const { next, reward, terminated } of outcomes) {
    if (!Number.isFinite(reward)) throw invalid(owner, `a reward of ${name}`, 'a finite number', reward);
    if (!terminated && !(Number.isInteger(next) && next >= 0 && next < states)) {
      throw invalid(owner, `a next state of ${name}`, `an integer from 0 to ${states - 1}`, next);
    }
  }
  const chances = outcomes.map(({ probability }) => probability);
  checkChances(owner, `the probabilities of ${name}`, chances);
}

export function checkChances(owner: string, name: string, chances: readonly number[]): void {
  const total = chances.reduce((sum, chance) => sum + chance, 0);
  if (chances.every((chance) => typeof chance === 'number' && chance >= 0) && Math.abs(total - 1) < 1e-6) return;
  throw invalid(owner, name, 'numbers >= 0 that sum to 1', chances);
}
