// Snapshots that are damaged, or crafted with a valid checksum.
import { createRequire } from 'node:module';
import { sarsa } from '@bayesgym/agents-classical';
import { discrete, loadAgent, randomStream, readSnapshot, writeSnapshot } from '@bayesgym/core';
import { decider } from '@bayesgym/decisions';
import { catalogue } from '@bayesgym/experiments';
import { expect, test } from 'vitest';
import { agentIds, makeAgent, play, subjects } from './subjects.js';

const crc32 = createRequire(new URL('../../packages/core/package.json', import.meta.url))('crc-32');

function sealed(body) {
  const header = new Uint32Array([0x4d594742, 1, body.length, crc32.buf(body)]);
  return Buffer.concat([Buffer.from(header.buffer), Buffer.from(body)]);
}

const STRANGE = [
  Number.NaN,
  -1,
  0.5,
  2 ** 31 - 1,
  2 ** 53,
  1e308,
  -Infinity,
  'constructor',
  true,
  null,
  undefined,
  [],
  {},
  [[]],
];

/** A copy with one option or field of the state, at any depth, replaced. */
function crafted(bytes, kind, rng) {
  const snapshot = readSnapshot(bytes, kind);
  const places = (holder) =>
    Object.entries(holder).flatMap(([key, value]) => [
      { holder, key },
      ...(typeof value === 'object' && !ArrayBuffer.isView(value) ? places(value) : []),
    ]);
  const all = places(snapshot);
  const { holder, key } = all[rng.integer(all.length)];
  const [old, strange] = [holder[key], STRANGE[rng.integer(STRANGE.length)]];
  if (!ArrayBuffer.isView(old) || rng.uniform() < 0.2) holder[key] = strange;
  else
    holder[key] =
      rng.uniform() < 0.2 ? old.slice(1) : old.slice().fill(STRANGE[rng.integer(6)], rng.integer(old.length));
  return writeSnapshot(snapshot);
}

function garbled(bytes, rng) {
  const body = bytes.slice(16);
  body[rng.integer(Math.min(body.length, 800))] = rng.integer(256);
  return sealed(body);
}

/** Each is either taken, or refused with a cause and no change. `use` is called on those taken. */
function fuzz(receiver, kind, rounds, use = () => {}) {
  const rng = randomStream(1);
  const original = receiver.snapshot();
  let refusals = 0;
  for (let round = 0; round < rounds; round++) {
    const bytes = round % 3 === 0 ? garbled(original, rng) : crafted(original, kind, rng);
    try {
      receiver.restore(bytes);
    } catch (error) {
      expect(error).toBeInstanceOf(RangeError);
      expect(Buffer.compare(receiver.snapshot(), original), error.message).toBe(0);
      refusals++;
      continue;
    }
    use();
    receiver.restore(original);
  }
  expect(refusals).toBeGreaterThan(rounds / 2);
}

test.each(Object.keys(subjects))('the %s takes a crafted snapshot whole, or not at all', (name) => {
  const run = subjects[name](1);
  play(run, 40);
  fuzz(run.agent ?? run.env, run.agent ? 'agent' : 'env', run.agent ? 90 : 30);
});

test('a decider takes a crafted snapshot whole or not at all, and can expire all that it took', () => {
  let time = 0;
  const agent = sarsa({ spec: { observation: discrete(4), action: discrete(2) } });
  const service = decider({ agent, seed: 1, now: () => time, missingReward: 0 });
  const ids = ['a', undefined, 'b', 'a', undefined].map((episode) => service.decide(3, { episode, mask: [1, 1] }).id);
  service.reward(ids[0], 1);
  service.endEpisode('b', { context: 2, mask: [0, 1] });
  fuzz(service, 'decisions', 900, () => {
    time = Number.MAX_VALUE;
    expect(service.tally().pending).toBe(0);
    time = 0;
  });
});

test.each(agentIds)('loadAgent refuses crafted options of %s with a cause, and state that is NaN', (id) => {
  const run = makeAgent(id, 1);
  play(run, 40);
  const [bytes, rng] = [run.agent.snapshot(), randomStream(2)];
  for (let round = 0; round < 90; round++) {
    try {
      loadAgent(crafted(bytes, 'agent', rng), catalogue);
    } catch (error) {
      expect(error).toBeInstanceOf(RangeError);
      expect(error.message).not.toMatch(/Invalid (typed )?array length|allocation failed|call stack/);
    }
  }
  const snapshot = readSnapshot(bytes, 'agent');
  const lists = (value) =>
    typeof value !== 'object' || ArrayBuffer.isView(value) ? [value] : Object.values(value).flatMap(lists);
  for (const list of lists(snapshot.state).filter((value) => value instanceof Float64Array && value.length > 0)) {
    const [first] = list;
    list[0] = Number.NaN;
    expect(() => run.agent.restore(writeSnapshot(snapshot))).toThrow('snapshot: ');
    list[0] = first;
  }
});

test('every cut and every changed byte is refused', () => {
  const { env } = subjects['environment MountainCar-v0'](1);
  const bytes = env.snapshot();
  for (let at = 0; at < bytes.length; at++) {
    expect(() => env.restore(bytes.subarray(0, at))).toThrow('cut off');
    expect(() => env.restore(bytes.with(at, bytes[at] ^ 16))).toThrow('snapshot: ');
  }
});

test.each([
  ['deep nesting', Buffer.alloc(1e6, 0x91), 'nested more than 100 deep'],
  ['a huge list', [0xdd, 255, 255, 255, 255], 'claims more contents'],
  ['huge bytes', [0xc6, 255, 255, 255, 255], 'claims more contents'],
  ['lists that each claim the whole body', Buffer.alloc(1e7, Buffer.of(0xdd, 0, 0x40, 0, 0)), 'nested more than'],
  ['__proto__', [0x81, 0xa9, ...Buffer.from('__proto__'), 0x81, 0xa1, 0x78, 0xc3], '__proto__'],
  ['half a number', [0xd6, 0, 1, 2, 3, 4], 'malformed'],
])('a body with %s is refused', (_name, body, cause) => {
  expect(() => loadAgent(sealed(body), catalogue)).toThrow(cause);
  expect({}).not.toHaveProperty('x');
});
