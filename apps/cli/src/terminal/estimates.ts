import type { Estimate, PolicyEstimates } from '@bayesgym/decisions';
import { printable } from './fit.js';
import { formatColumns } from './tables.js';

export interface NamedEstimates extends PolicyEstimates {
  readonly policy: string;
}

const figure = (value: number): number => Number(value.toPrecision(3));

function interval(estimate: Estimate | undefined): string {
  return estimate ? `${figure(estimate.value)} [${figure(estimate.low)}, ${figure(estimate.high)}]` : '-';
}

export function formatEstimates(policies: readonly NamedEstimates[]): string {
  const { rows, logged } = policies[0]!;
  const table = policies.map((one) => [
    printable(one.policy),
    ...[one.doublyRobust, one.selfNormalized, one.inversePropensity].map(interval),
    Math.round(one.effectiveSampleSize).toLocaleString('en'),
    one.supported ? '' : 'NOT SUPPORTED',
  ]);
  return [
    `Mean reward over ${rows.toLocaleString('en')} rows, with 95% intervals. The log's own policy: ${interval(logged)}.`,
    '',
    formatColumns([
      ['policy', 'doubly robust', 'self-normalised', 'inverse propensity', 'effective rows', ''],
      ...table,
    ]),
    ...policies.flatMap(({ policy, warnings }) => warnings.map((warning) => `${printable(policy)}: ${warning}.`)),
    '',
  ].join('\n');
}
