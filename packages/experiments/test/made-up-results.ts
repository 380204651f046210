import { blankExperiment } from '@bayesgym/experiments';

/** A run with these returns, in episodes of ten steps. */
export function runOf(seed, returns, more = {}) {
  const { length } = returns;
  const [steps, terminated] = [new Float64Array(length).fill(10), new Uint8Array(length).fill(1)];
  return { seed, steps, return: Float64Array.from(returns), terminated, seconds: 0.5, ...more };
}

/** A cell with a run for each level, which stays at it for ten episodes. */
export function cellOf(agent, levels, { firstSeed = 1, ...more } = {}) {
  const entry = typeof agent === 'string' ? { id: agent } : agent;
  const runs = levels.map((level, at) => runOf(firstSeed + at, Array(10).fill(level)));
  return { env: { id: 'task' }, agent: entry, resolved: { id: entry.id }, episodes: 10, runs, failures: [], ...more };
}

export function resultsOf(cells, experiment = {}) {
  return { experiment: { ...blankExperiment, measure: 'return', seeds: 3, ...experiment }, cells };
}
