import { groups, sort } from 'd3-array';
import type { Experiment } from '../experiment.js';

/** Past these a page could not be read, and a summary would be mostly curves. */
export const MOST_DRAWN = { envs: 20, agents: 12 };

interface Entrant {
  readonly agent: string;
  /** Its label before it was swept. */
  readonly listedAs: string;
  readonly rank?: number;
}

/**
 * The agents on one environment whose curves and maps are kept: those that a figure names, and the best. Each sweep's
 * best comes before any second best, so that a large one cannot crowd a baseline out.
 */
export function chooseDrawn({ figures = [] }: Experiment, all: readonly Entrant[]): Set<string> {
  const ranked = sort(
    all.filter(({ rank }) => rank),
    ({ rank }) => rank,
  );
  const best = (entrants: readonly Entrant[]): string[] => {
    const placed = groups(entrants, ({ listedAs }) => listedAs).flatMap(([, own]) =>
      own.map(({ agent, rank }, place) => ({ agent, rank, place })),
    );
    return sort(
      placed,
      ({ place }) => place,
      ({ rank }) => rank,
    )
      .slice(0, MOST_DRAWN.agents)
      .map(({ agent }) => agent);
  };
  const named = figures.flatMap((figure) => {
    const names = ('agents' in figure && figure.agents) || [];
    return [...names, ...best(ranked.filter(({ listedAs }) => names.includes(listedAs)))];
  });
  return new Set([...best(ranked), ...named]);
}
