import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LONGEST_LINK, readLink, writeLink } from '../src/setup/link.ts';
import { presets } from '../src/setup/presets.ts';

const good = { env: { id: 'Chain-v0' }, agents: [{ id: 'psrl' }, { id: 'sarsa' }], seed: 0, speed: 0 };
const linkOf = (run) => `run=${encodeURIComponent(JSON.stringify(run))}`;

test.for(presets)('the link of "$title" reads back the same', ({ setup, speed }) => {
  expect(readLink(writeLink({ setup, speed }))).toEqual({ setup, speed });
});

test.for([
  ['x'.repeat(LONGEST_LINK + 1), /8001 characters, and the limit is 8000/],
  [linkOf(good).slice(0, -9), /cut off or altered/],
  [`run={"env":${'['.repeat(3000)}${']'.repeat(3000)}}`, /nests more than 12 deep/],
  [linkOf({ ...good, env: { id: 'Chian-v0' } }), /Chain-v0/],
  [linkOf({ ...good, env: { id: './mine.js' } }), /unknown env/],
  [linkOf({ ...good, agents: [{ id: 'psrl' }] }), /agents must be a list of two/],
  [linkOf({ ...good, seed: -1 }), /seed must be an integer >= 0/],
  [linkOf({ ...good, episodes: 1e9 }), /episodes must be .* <= 100000/],
  [linkOf({ ...good, sped: 1 }), /speed/],
])('a bad link is refused with its cause: %#', ([fragment, cause]) => {
  expect(() => readLink(fragment)).toThrow(cause);
});

test('any link is either read whole or refused with a RangeError', () => {
  const text = linkOf(good);
  const edited = fc
    .tuple(fc.nat(text.length), fc.nat(9), fc.string())
    .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
  const value = fc.oneof(
    fc.jsonValue(),
    fc.record({ id: fc.constantFrom('psrl', 'Chain-v0', 'bias'), options: fc.jsonValue() }),
  );
  const replaced = fc
    .tuple(
      fc.constantFrom(...Object.keys(good), 'encoder', 'steps', '__proto__'),
      fc.oneof(value, fc.tuple(value, value)),
    )
    .map(([key, given]) => linkOf({ ...good, [key]: given }));
  const isSound = (fragment) => {
    let linked = { setup: good, speed: 0 };
    try {
      linked = readLink(fragment);
    } catch (error) {
      return expect(error).toBeInstanceOf(RangeError);
    }
    expect(writeLink(readLink(writeLink(linked)))).toBe(writeLink(linked));
  };
  fc.assert(
    fc.property(fc.oneof(fc.string(), edited, replaced), (fragment) => void isSound(fragment)),
    { seed: 1, numRuns: 3000 },
  );
});
