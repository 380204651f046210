import type { Maps } from '../../protocols/protocol.js';
import type { CellSummary } from '../../statistics/summary.js';

/** One quantity over a two-dimensional space of observations. */
export interface MapChart extends Pick<Maps, 'size' | 'x' | 'y'> {
  readonly kind: 'map';
  readonly section: string;
  readonly title: string;
  readonly method: string;
  readonly agent: string;
  readonly quantity: 'value' | 'uncertainty' | 'policy';
  readonly values: Float64Array;
}

const METHODS = {
  value: 'The value of the greedy action',
  uncertainty: "The posterior standard deviation of the greedy action's value",
  policy: 'The greedy action',
};

/** What each agent on one environment had learned by the end of one run. */
export function mapCharts(cells: readonly CellSummary[]): MapChart[] {
  return cells.flatMap(({ env, agent, maps }) => {
    if (!maps) return [];
    const { size, x, y, seed, value, sd, action } = maps;
    return (
      [
        ['value', value],
        ['policy', action],
        ['uncertainty', sd],
      ] as const
    ).flatMap(([quantity, values]) => {
      if (!values?.some(Number.isFinite)) return [];
      const method = `${METHODS[quantity]}, at the end of the run with seed ${seed}.`;
      return {
        kind: 'map' as const,
        section: env,
        title: `${agent}: ${quantity}`,
        method,
        agent,
        quantity,
        size,
        x,
        y,
        values,
      };
    });
  });
}
