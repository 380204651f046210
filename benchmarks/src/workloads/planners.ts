import type { FiniteModel } from '@bayesgym/core';
import { makeEnv } from '@bayesgym/envs';
import {
  evaluatePolicy,
  finiteHorizon,
  optimalTotal,
  PrioritisedSweeping,
  policyIteration,
  relativeValueIteration,
  sparseMdp,
  valueIteration,
} from '@bayesgym/planning';
import { randomTransitions } from './environments.js';
import type { Workload } from './workload.js';

const discount = 0.9;

const PLANNERS: Readonly<Record<string, (model: FiniteModel, states: number) => unknown>> = {
  valueIteration: (model) => valueIteration(model, { discount }),
  policyIteration: (model) => policyIteration(model, { discount }),
  evaluatePolicy: (model, states) => evaluatePolicy(model, new Int32Array(states), { discount }),
  relativeValueIteration: (model) => relativeValueIteration(model),
  optimalTotal: (model) => optimalTotal(model, { steps: 100 }),
  finiteHorizon(model) {
    const plan = finiteHorizon(model, { horizon: 100 });
    plan.value(0, 100);
    return plan;
  },
  PrioritisedSweeping(model) {
    const mdp = sparseMdp(model);
    const sweeping = new PrioritisedSweeping(mdp, discount);
    sweeping.solve({ tolerance: 1e-6, maxSweeps: 1000 });
    // One action comes to pay well and end the episode.
    mdp.beginRow(0, 10);
    sweeping.rowChanged(0);
    sweeping.repair(1e-3);
    return sweeping;
  },
};

const models = new Map<number, FiniteModel>();

function modelOf(states: number): FiniteModel {
  if (!models.has(states))
    models.set(states, makeEnv('FiniteMdp-v0', { transitions: randomTransitions(states) }).model!);
  return models.get(states)!;
}

export const plannerWorkloads: readonly Workload[] = Object.entries(PLANNERS).map(([name, solve]) => ({
  name,
  unit: 'ms',
  usual: 1000,
  count: 1,
  prepare(states) {
    const model = modelOf(states);
    return () => solve(model, states);
  },
}));
