import { randomStream } from '@bayesgym/core';
import {
  bootstrapMean,
  episodesToConverge,
  interquartileMean,
  meanEstimate,
  probabilityOfImprovement,
  shareEstimate,
  stepsToThreshold,
} from '@bayesgym/experiments';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';

test('scores 1 to 5 have the t interval [1.037, 4.963], and one seed has none', () => {
  expectClose(Object.values(meanEstimate([1, 2, 3, 4, 5])), [3, 1.0368, 4.9632], 1e-4);
  expect(meanEstimate([7])).toEqual({ value: 7 });
});

const stepDown = Float64Array.from({ length: 50 }, (_, i) => (i < 20 ? 300 : 100));

test('convergence is the first episode from which the 10-episode mean stays near the final level', () => {
  const alone = [stepDown, stepDown.with(28, 300), stepDown.map((steps) => -steps), stepDown.subarray(0, 9)];
  expect(alone.map((run) => episodesToConverge([run]))).toEqual([30, 39, 30, Infinity].map((value) => ({ value })));
});

test('where seeds disagree about a late episode, convergence is only known to lie in a range', () => {
  const runs = [stepDown, stepDown, stepDown.with(28, 300)];
  // Windows that hold episode 29 lie 0, 0 and 20 above the others: 6.7 ± 28.7, against a zone of 10. The windows that
  // end at episodes 29 and 28 also hold one and two of the early episodes, so lie 26.7 ± 28.7 and 40 ± 0 above.
  expect(episodesToConverge(runs)).toEqual({ value: 30, low: 29, high: 39 });
});

test('8 of 10 has the Wilson interval [0.490, 0.943], and 10 of 10 one from 10 / (10 + 1.96²)', () => {
  expectClose(Object.values(shareEstimate([0, 0, ...Array(8).fill(1)])), [0.8, 0.4902, 0.9433], 1e-4);
  expectClose(Object.values(shareEstimate(Array(10).fill(1))), [1, 0.7225, 1], 1e-4);
});

test('the interval of a mean of shares stops at 1', () => {
  // 0.98 ± 2.776 · 0.02
  expectClose(Object.values(shareEstimate([1, 1, 1, 1, 0.9])), [0.98, 0.9245, 1], 1e-4);
});

test('0, 0, 1, 2, 3, 4, 5, 9 have the interquartile mean 2.5, and one seed has no interval', () => {
  expect(interquartileMean([9, 0, 0, 1, 2, 3, 4, 5]).value).toBe(2.5);
  expect([interquartileMean([7]), bootstrapMean([7])]).toEqual([{ value: 7 }, { value: 7 }]);
});

const skewed = [3.1, 9.4, 0.2, 5.5, 7.7, 1.9, 40, 6.1, 2.2, 4.8, 8.3];

test("bootstrap intervals agree with scipy.stats.bootstrap's percentile method at 200,000 resamples", () => {
  const resamples = 50_000;
  expectClose(Object.values(bootstrapMean(skewed, { resamples })), [8.1091, 3.6545, 15.1182], 0.02);
  expectClose(Object.values(interquartileMean(skewed, { resamples })), [5.3857, 3.1143, 11.7286], 0.02);
});

test('a bootstrap repeats exactly, in any order of the scores, until its seed changes', () => {
  expect(bootstrapMean(skewed.toReversed())).toEqual(bootstrapMean(skewed));
  expect(bootstrapMean(skewed, { seed: 1 })).not.toEqual(bootstrapMean(skewed));
});

test('the probability of improvement is the share of pairs won, with ties as half', () => {
  const scores = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 2, maxLength: 12 });
  const property = fc.property(scores, scores, (ours, theirs) => {
    const pairs = ours.flatMap((own) => theirs.map((other) => (Math.sign(own - other) + 1) / 2));
    const { value, low, high } = probabilityOfImprovement(ours, theirs);
    expect(value).toBeCloseTo(pairs.reduce((sum, won) => sum + won) / pairs.length, 12);
    expect(0 <= low && low <= value && value <= high && high <= 1 && low < high).toBe(true);
    expect(probabilityOfImprovement(theirs, ours).low).toBeCloseTo(1 - high, 9);
  });
  fc.assert(property, { seed: 1 });
});

// For unit normals a shift d apart, the chance is Φ(d / √2).
test.each([
  [0, 0.5],
  [Math.SQRT2, 0.8413],
  [2 * Math.SQRT2, 0.9772],
])('its interval covers the truth about 95 times in 100 with 10 seeds, at a shift of %d', (shift, truth) => {
  const rng = randomStream(1);
  const draw = (mean) => Array.from({ length: 10 }, () => rng.normal(mean));
  const intervals = Array.from({ length: 1000 }, () => probabilityOfImprovement(draw(shift), draw(0)));
  expect(intervals.filter(({ low, high }) => low <= truth && truth <= high).length).toBeGreaterThan(930);
});

const episodesOf = (returns) => returns.map((score) => ({ steps: 10, return: score }));

test('steps to a threshold count the runs that never reach it', () => {
  const [early, late, never] = [
    [5, 5, 0, 0],
    [0, 9, 0, 6, 4],
    [9, 0, 9, 0],
  ].map(episodesOf);
  const goal = { threshold: 5, window: 2 };
  expect(stepsToThreshold([early, late, never], goal)).toMatchObject({
    steps: { value: 50, low: 20, high: Infinity },
    solved: { value: 2 / 3 },
  });
  expect(stepsToThreshold([early, never, never], goal).steps.value).toBe(Infinity);
  expect(stepsToThreshold([never], { threshold: 10, window: 3, measure: 'steps' }).steps).toEqual({ value: 30 });
});

test('returns that equal the threshold reach it, whatever their sum is rounded to', () => {
  expect(stepsToThreshold([episodesOf(Array(10).fill(0.1))], { threshold: 0.1 }).steps.value).toBe(100);
});

test('bad scores and options are refused by name', () => {
  expect(() => meanEstimate([])).toThrow('at least one score');
  expect(() => interquartileMean([1, Number.NaN])).toThrow('score 1 must be a number, got NaN');
  expect(() => shareEstimate([0.5, 2])).toThrow('score 1 must be from 0 to 1');
  expect(() => bootstrapMean([1, 2], { resample: 500 })).toThrow('did you mean "resamples"');
  expect(() => stepsToThreshold([episodesOf([1])], {})).toThrow('threshold');
});
