import { randomStream } from '@bayesgym/core';
import { makeEnv } from '@bayesgym/envs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const ODDITIES = [...' \t\r\n/\0\uFEFF\u00A0\u2028\u200Bſß😀?\uD800'];

describe.each([
  ['GridWorld-v0', 'SSG...##XF', { slip: 0.3 }],
  ['GridWorld-v0', 'SSG...##XF', { continuing: true }],
  ['FrozenLake-v1', 'SSFFFHG', {}],
])('maps of %s from %s with %j', (id, letters, options) => {
  const rng = randomStream(1);
  const pick = (from) => from[rng.integer(from.length)];

  function grid(cell) {
    const width = 1 + rng.integer(4);
    return Array.from({ length: 1 + rng.integer(3) }, () => Array.from({ length: width }, cell));
  }

  /** Undefined if the map is refused, which must be with a cause. */
  function tryMap(map) {
    try {
      return makeEnv(id, { ...options, map });
    } catch (error) {
      expect(error).toBeInstanceOf(RangeError);
      expect(error.message).toMatch(new RegExp(`^${id}: map (is empty|has |must be )`));
      return undefined;
    }
  }

  test('damaged text is either refused with a cause, or gives a world that can be walked', () => {
    let accepted = 0;
    for (let trial = 0; trial < 1000; trial++) {
      const rows = grid(() => pick(rng.uniform() < 0.08 ? ODDITIES : letters));
      const map = rows.map((row) => row.join('')).join(pick(['\n', '\r\n', '/']));
      const env = tryMap(map);
      if (!env) continue;
      accepted++;
      const cells = map.replace(/[\s/]/g, '');
      let result = env.reset();
      expect(cells[result.observation]).toBe('S');
      for (let step = 0; step < 10 && !result.terminated; step++) result = env.step(rng.integer(4));
      expect(letters.replaceAll('#', '')).toContain(cells[result.observation % cells.length]);
    }
    expect(accepted).toBeGreaterThan(250);
  });

  test('case, spacing, indentation, blank lines and line ends change nothing', () => {
    for (let trial = 0; trial < 300; trial++) {
      const rows = grid(() => pick(letters));
      rows[0][0] = 'S';
      const gap = pick(['', ' ', '\t', '\u00A0']);
      const lines = rows.map((row) => {
        const cells = row.map((cell) => pick([cell, cell.toLowerCase()]));
        return pick(['', '  ', '\t']) + cells.join(gap) + pick(['', ' ', '\n']);
      });
      const saved = pick([lines, pick(['', '\uFEFF']) + lines.join(pick(['\n', '\r\n', '\r', ' / ']))]);
      expect(tryMap(saved).snapshot()).toEqual(tryMap(rows.map((row) => row.join(''))).snapshot());
    }
  });

  test('a value of any other kind is refused with a cause', () => {
    const other = fc.anything().filter((value) => value !== undefined && !/s/i.test(JSON.stringify(value)));
    fc.assert(
      fc.property(other, (map) => void expect(tryMap(map)).toBeUndefined()),
      { seed: 1, numRuns: 300 },
    );
  });
});
