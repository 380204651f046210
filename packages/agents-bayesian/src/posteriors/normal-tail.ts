const PEAK_DENSITY = 1 / Math.sqrt(2 * Math.PI);

/** Past this many standard deviations, the density underflows. */
export const FARTHEST_Z = 38.5;

const KNOTS_PER_UNIT = 8;
const TERMS = 11;

let series: Float64Array | undefined;

/**
 * Taylor series of the Mills ratio R at evenly spaced knots. From R′ = z R − 1, each coefficient follows from the two
 * before it. Stepping down the knots damps any error by exp(−Δz² / 2), so a rough start far out is soon exact.
 */
function tabulate(): Float64Array {
  const last = 40 * KNOTS_PER_UNIT;
  const table = new Float64Array((last + 1) * TERMS);
  for (let knot = last, ratio = 1 / 40; knot >= 0; knot--) {
    const z = knot / KNOTS_PER_UNIT;
    let [before, coefficient, power] = [-1, ratio, 1];
    ratio = 0;
    for (let n = 0; n < 40; n++, power /= -KNOTS_PER_UNIT) {
      if (n < TERMS) table[knot * TERMS + n] = coefficient;
      ratio += coefficient * power;
      [before, coefficient] = [coefficient, (z * coefficient + before) / (n + 1)];
    }
  }
  return table;
}

export function normalDensity(z: number): number {
  return PEAK_DENSITY * Math.exp(-0.5 * z * z);
}

/** P(Z > z) / density(z), for z from 0 to `FARTHEST_Z`. A library's erfc would be a seventh of a browser bundle. */
export function millsRatio(z: number): number {
  series ??= tabulate();
  const knot = (z * KNOTS_PER_UNIT + 0.5) | 0;
  const offset = z - knot / KNOTS_PER_UNIT;
  let ratio = 0;
  for (let at = (knot + 1) * TERMS - 1; at >= knot * TERMS; at--) ratio = ratio * offset + series[at]!;
  return ratio;
}

export function normalCdf(z: number): number {
  const tail = Math.abs(z) < FARTHEST_Z ? normalDensity(z) * millsRatio(Math.abs(z)) : 0;
  return z < 0 ? tail : 1 - tail;
}
