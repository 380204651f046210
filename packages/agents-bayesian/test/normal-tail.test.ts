import erfc from '@stdlib/math-base-special-erfc';
import { expect, test } from 'vitest';
import { normalCdf } from '../src/posteriors/normal-tail.ts';

test('the normal distribution function matches erfc to 12 digits, far into its tail', () => {
  for (let z = -37; z < 9; z += 0.0137) {
    expect(Math.abs(normalCdf(z) / (erfc(-z * Math.SQRT1_2) / 2) - 1)).toBeLessThan(1e-12);
  }
  expect([-Infinity, -39, Infinity].map(normalCdf)).toEqual([0, 0, 1]);
});
