import type { Maps } from '../protocols/protocol.js';
import { traceMarks } from '../protocols/trace.js';
import type { CellResults } from '../running/results.js';
import { type CurvePoint, curve, rateByStep, scoreByEpisode, scoreByStep, totalByEpisode } from './curves.js';
import { allOf, episodeScores, type Judging } from './scoring.js';

export interface Curve {
  /** Whether x counts steps, and not episodes. */
  readonly isByStep: boolean;
  readonly points: readonly CurvePoint[];
}

/** How a cell's runs went along the way, and what the first of them learned. */
export interface Course {
  /** The score of an episode, or the reward of a step where runs are judged by totals. */
  readonly curve?: Curve;
  readonly regretCurve?: Curve;
  readonly evaluationCurve?: Curve;
  readonly maps?: Maps & { readonly seed: number };
}

export function courseOf(cell: CellResults, judging: Judging): Course {
  if (cell.runs.length === 0) return {};
  const mapped = cell.runs.find(({ maps }) => maps);
  return {
    curve: learningCurve(cell, judging),
    regretCurve: regretCurve(cell),
    evaluationCurve: evaluationCurve(cell, judging),
    maps: mapped && { ...mapped.maps!, seed: mapped.seed },
  };
}

function learningCurve(cell: CellResults, { measure, isByStep }: Judging): Curve | undefined {
  const { runs, episodes, steps } = cell;
  if (isByStep) {
    const traces = allOf(runs, (run) => run.trace);
    if (traces) return { isByStep, points: rateByStep(traces, steps!) };
    const rewards = allOf(runs, (run) => (run.steps.length > 1 ? run.return : undefined));
    return rewards && { isByStep, points: scoreByEpisode(rewards) };
  }
  const scores = episodeScores(cell, measure);
  if (episodes !== undefined || steps === undefined) return { isByStep: false, points: scoreByEpisode(scores) };
  const lengths = runs.map((run) => run.steps);
  return { isByStep: true, points: scoreByStep(scores, lengths, steps) };
}

function regretCurve({ runs, steps }: CellResults): Curve | undefined {
  const traces = allOf(runs, (run) => run.regretTrace);
  if (traces) {
    const marks = traceMarks(steps!);
    return { isByStep: true, points: curve(traces, (index) => marks[index]!) };
  }
  const regrets = allOf(runs, (run) => run.episodeRegrets);
  return regrets && { isByStep: false, points: totalByEpisode(regrets) };
}

function evaluationCurve({ runs }: CellResults, { measure }: Judging): Curve | undefined {
  const all = allOf(runs, (run) => run.evaluations);
  if (!all) return undefined;
  const { at, unit } = all[0]!;
  // Under two limits runs end at different points, so only the evaluations that all of them share are kept.
  const differs = at.findIndex((trained, index) => all.some((own) => own.at[index] !== trained));
  const scores = all.map((own) => own[measure].subarray(0, differs < 0 ? at.length : differs));
  return { isByStep: unit === 'steps', points: curve(scores, (index) => at[index]!) };
}
