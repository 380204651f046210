import { type Agent, checkPoint, discreteActions, type PointLike, preferBest, unknownName } from '@bayesgym/core';
import type { Log } from '@bayesgym/decisions';
import { parseList, parseNumber } from '../arguments/log-flags.js';

export interface FittedValue {
  readonly observation: PointLike | string;
  readonly mean: Float64Array;
  readonly sd?: Float64Array;
  /** How many rows have each action: in this state, or in the whole log if observations are a box. */
  readonly rows: Float64Array;
  /** The action of the highest mean, among those with rows. */
  readonly best: number | string | null;
}

/** How many of a log's own observations stand for a box. */
const EXAMPLES = 10;

export function parseObservation(text: string, { spec, observationLabels: labels }: Log): PointLike {
  if (labels?.includes(text)) return labels.indexOf(text);
  if (labels) throw new RangeError(`--at: ${unknownName('observation', text, labels)}`);
  const point = spec.observation.kind === 'box' ? parseList(text).map(parseNumber) : parseNumber(text);
  checkPoint('--at', 'the observation', spec.observation, point);
  return point;
}

/** The agent's values at the given observations, or else in every state, or at rows spread evenly through the log. */
export function fittedValues(agent: Agent, log: Log, at: readonly PointLike[] | undefined): FittedValue[] {
  const space = log.spec.observation;
  const actions = discreteActions('fit', log.spec).n;
  const stateOf = (observation: PointLike): number => (typeof observation === 'number' ? observation : 0);
  const counts = new Float64Array(actions * (space.kind === 'discrete' ? space.n : 1));
  const points: PointLike[] = space.kind === 'discrete' ? Array.from({ length: space.n }, (_, state) => state) : [];
  let row = 0;
  for (const { observation, action } of log) {
    counts[stateOf(observation) * actions + action]!++;
    if (space.kind === 'box' && row++ * EXAMPLES >= points.length * log.rows) points.push(observation);
  }
  return (at ?? points).map((point) => {
    const state = stateOf(point);
    const rows = counts.subarray(state * actions, (state + 1) * actions);
    const { mean, sd } = agent.values(point);
    const tried = rows.map(Math.sign);
    const best = tried.includes(1) ? preferBest(mean, tried, mean.slice()).findIndex((chance) => chance > 0) : null;
    const observation = log.observationLabels?.[state] ?? point;
    return { observation, mean, sd, rows, best: best === null ? null : (log.actionLabels?.[best] ?? best) };
  });
}
