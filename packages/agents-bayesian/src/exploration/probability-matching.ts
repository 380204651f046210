import { allows, defineExploration, highestAllowed, type Marginals, type Mask, preferBest } from '@bayesgym/core';
import { normalCdf } from '../posteriors/normal-tail.js';

/** A Gaussian is taken to lie between this many sds below its mean and this many above. */
const [BELOW, ABOVE] = [4, 5];
/** The width of a cell, in sds of the narrowest Gaussian that reaches it. */
const CELL = 0.25;
/** An sd is raised to this share of the widest, so that a certain value needs no case of its own. */
const NARROWEST = 1e-9;
const POINTS_PER_SD = 64;

let logCdfTable: Float64Array | undefined;

/** log Φ from −BELOW on, scaled so that it reaches 0 at ABOVE. */
function tabulateLogCdf(): Float64Array {
  const logCdf = (z: number): number => Math.log(normalCdf(Math.min(z, ABOVE)));
  const length = (BELOW + ABOVE) * POINTS_PER_SD + 2;
  return Float64Array.from({ length }, (_, at) => logCdf(at / POINTS_PER_SD - BELOW) - logCdf(ABOVE));
}

/**
 * The chance that each of some independent Gaussians is the largest. Their maximum has the distribution G = Π Fₐ, and
 * action a wins with the chance ∫ G d(log Fₐ). So the rise of G over each cell of a grid is shared out in proportion to
 * the rises of the log Fₐ.
 */
class Contest {
  private readonly table: Float64Array;
  /** The actions whose Gaussians reach past the present edge come first. */
  private readonly rivals: Int32Array;
  /** By action: where the Gaussian starts, table points per unit of value, log F at the edge, and its latest rise. */
  private readonly start: Float64Array;
  private readonly density: Float64Array;
  private readonly logCdf: Float64Array;
  private readonly rise: Float64Array;

  constructor(private readonly actions: number) {
    logCdfTable ??= tabulateLogCdf();
    this.table = logCdfTable;
    this.rivals = new Int32Array(actions);
    this.start = new Float64Array(actions);
    this.density = new Float64Array(actions);
    this.logCdf = new Float64Array(actions);
    this.rise = new Float64Array(actions);
  }

  chances(marginals: Marginals, mask: Mask | undefined, out: Float64Array): void {
    const { rivals, start, density, actions } = this;
    const { mean } = marginals;
    const best = highestAllowed(mean, mask);
    let count = 0;
    let widest = 0;
    for (let action = 0; action < actions; action++) {
      if (!allows(mask, action)) continue;
      rivals[count++] = action;
      out[action] = Math.min(marginals.sd(action), 1e150);
      widest = Math.max(widest, out[action]!);
    }
    if (!(widest > 0 && Number.isFinite(best))) return void preferBest(mean, mask, out);
    let edge = Number.NEGATIVE_INFINITY;
    for (let rival = 0; rival < count; rival++) {
      const action = rivals[rival]!;
      const sd = Math.max(out[action]! / widest, NARROWEST);
      start[action] = (mean[action]! - best) / widest - BELOW * sd;
      density[action] = POINTS_PER_SD / sd;
      edge = Math.max(edge, start[action]!);
    }
    this.sweep(edge, count, out.fill(0));
  }

  private sweep(firstEdge: number, entrants: number, out: Float64Array): void {
    const { table, rivals, start, density, logCdf, rise } = this;
    const last = table.length - 2;
    logCdf.fill(table[0]!);
    let total = 0;
    // The first cell takes all that lies below the first edge.
    for (let edge = firstEdge, count = entrants; count > 0; ) {
      let logG = 0;
      let rises = 0;
      for (let rival = 0; rival < count; rival++) {
        const action = rivals[rival]!;
        const place = Math.min((edge - start[action]!) * density[action]!, last);
        const point = place | 0;
        const value = table[point]! + (place - point) * (table[point + 1]! - table[point]!);
        rise[action] = edge === firstEdge ? -value : Math.max(value - logCdf[action]!, 0);
        logCdf[action] = value;
        logG += value;
        rises += rise[action]!;
      }
      const reached = Math.exp(logG);
      const share = rises > 0 ? Math.max(reached - total, 0) / rises : 0;
      total += share * rises;
      let densest = 0;
      let kept = 0;
      for (let rival = 0; rival < count; rival++) {
        const action = rivals[rival]!;
        out[action]! += share * rise[action]!;
        if (!(logCdf[action]! < 0)) continue;
        rivals[kept++] = action;
        densest = Math.max(densest, density[action]!);
      }
      count = kept;
      edge += (CELL * POINTS_PER_SD) / densest;
    }
  }
}

/**
 * Thompson (1933) in its first form: the chances are computed, and the action is drawn from them. So `probabilities` is
 * quick and is no estimate. It sees only each value's mean and sd, and treats the values as independent Gaussians.
 */
export const probabilityMatching = defineExploration({
  id: 'probability-matching',
  description: 'Each action with the chance that it is the best: Thompson sampling, with exact probabilities.',
  options: {},
  needs: 'marginals',
  policy(_options, model, actions) {
    const contest = new Contest(actions);
    return (observation, mask, _updates, _rng, out) => contest.chances(model.marginals(observation), mask, out);
  },
});
