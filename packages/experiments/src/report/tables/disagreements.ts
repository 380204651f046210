import type { Experiment } from '../../experiment.js';
import { formatNumber } from '../../statistics/format.js';
import { metricName } from '../../statistics/metrics.js';
import type { CellSummary } from '../../statistics/summary.js';

/** Where the results on one environment do not bear out the published ones. */
export function disagreements(cells: readonly CellSummary[], experiment: Experiment): string[] {
  return [...cells.flatMap((cell) => disagreement(cell, experiment)), ...unconfirmedLeads(cells, experiment)];
}

function disagreement({ agent, metrics, published }: CellSummary, experiment: Experiment): string[] {
  const clauses = Object.keys(published ?? {}).flatMap((metric) => {
    const [ours, theirs] = [metrics?.[metric], published?.[metric]];
    if (ours?.low === undefined || theirs === undefined || (theirs >= ours.low && theirs <= ours.high!)) return [];
    return [`${metricName(metric, experiment)} ${formatNumber(ours.value)} here, ${formatNumber(theirs)} in the paper`];
  });
  return clauses.length > 0 ? [`${agent}: ${clauses.join('; ')}.`] : [];
}

/** Wherever the paper has the first agent lower, which is better, and its interval here is not wholly lower. */
function unconfirmedLeads([first, ...others]: readonly CellSummary[], experiment: Experiment): string[] {
  return Object.keys(first?.published ?? {}).flatMap((metric) => {
    const [claimed, high] = [first?.published?.[metric], first?.metrics?.[metric]?.high];
    if (claimed === undefined || high === undefined) return [];
    const rivals = others.filter(({ published, metrics }) => {
      const [theirs, low] = [published?.[metric], metrics?.[metric]?.low];
      return theirs !== undefined && low !== undefined && claimed < theirs && high >= low;
    });
    if (rivals.length === 0) return [];
    const names = rivals.map(({ agent }) => agent).join(', ');
    return [
      `In ${metricName(metric, experiment)}, the paper's lead of ${first!.agent} is not confirmed over ${names}.`,
    ];
  });
}
