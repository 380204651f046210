import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { linearThompson } from '@bayesgym/agents-bayesian';
import { box, discrete } from '@bayesgym/core';
import { fitLog, readLog } from '@bayesgym/decisions';
import { openDecider } from '@bayesgym/decisions/node';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';

const observation = box({ low: [0], high: [1] });
const agentWith = (actions = 2, options = {}) =>
  linearThompson({ spec: { observation, action: discrete(actions) }, ...options });

let [root, opened] = ['', []];
beforeEach(() => {
  [root, opened] = [mkdtempSync(join(tmpdir(), 'decider-')), []];
});
afterEach(async () => {
  await Promise.allSettled(opened.map((service) => service.close()));
  rmSync(root, { recursive: true });
});

const at = (...names) => join(root, ...names);
const logOf = (name) => readFileSync(at(name, 'log.jsonl'), 'utf8');
/** What a crash would leave. */
const crash = () => cpSync(at('live'), at('crashed'), { recursive: true, filter: (path) => !path.endsWith('.lock') });

async function open(name, options = {}) {
  opened.push(await openDecider(at(name), { agent: agentWith(), ...options }));
  return opened.at(-1);
}

async function busy(count = 20) {
  const service = await open('live');
  const made = await Promise.all(
    Array.from({ length: count }, (_, at) => service.decide([at / count], { mask: [at % 3 > 0, true] })),
  );
  await Promise.all(made.slice(1).map(({ id }, at) => service.reward(id, at % 5)));
  return { service, owed: made[0].id };
}

test('half a line at the end of the journal and the log is dropped, and the log teaches what the service learned', async () => {
  const { service, owed } = await busy();
  crash();
  for (const name of ['journal-1.jsonl', 'log.jsonl']) appendFileSync(at('crashed', name), '{"ty');
  const recovered = await open('crashed');
  expect(recovered.agent.snapshot()).toEqual(service.agent.snapshot());
  expect(logOf('crashed')).toBe(logOf('live'));
  expect(await recovered.reward(owed, 1)).toBe('accepted');
  const fresh = agentWith();
  fitLog(fresh, readLog(logOf('crashed'), { spec: fresh.spec }));
  expectClose(fresh.values([0.5]).mean, recovered.agent.values([0.5]).mean, 1e-9);
});

test('a deploy that lets fewer wait keeps the rewards acknowledged before it', async () => {
  await busy();
  crash();
  const deployed = await open('crashed', { maxPending: 1 });
  await deployed.decide([0]);
  expect(await deployed.tally()).toMatchObject({ learned: 19, dropped: 1, pending: 1 });
});

test('a long journal gives way to a snapshot', async () => {
  const { service } = await busy(30_000);
  crash();
  expect(
    readdirSync(at('live'))
      .filter((name) => !name.endsWith('.lock'))
      .sort(),
  ).toEqual(['journal-2.jsonl', 'log.jsonl', 'state-2.bgym']);
  expect(await (await open('crashed')).tally()).toEqual(await service.tally());
  expect(logOf('crashed').split('\n')).toHaveLength(30_000);
});

test('damage, another agent or a second opening is refused by name, and the files stay', async () => {
  await busy();
  crash();
  await expect(open('live')).rejects.toThrow('is in use');
  await expect(open('crashed', { agent: agentWith(2, { priorWeight: 1 }) })).rejects.toThrow(
    /state-1.bgym: .*priorWeight/,
  );
  const journal = at('crashed', 'journal-1.jsonl');
  writeFileSync(journal, readFileSync(journal, 'utf8').split('\n').toSpliced(3, 1).join('\n'));
  await expect(open('crashed')).rejects.toThrow('journal-1.jsonl:4: replay');
  expect(logOf('crashed')).toBe(logOf('live'));
});

test('a new policy takes over the pending decisions, and a new action survives a crash', async () => {
  const { service, owed } = await busy();
  await service.close();
  await expect(service.decide([0])).rejects.toThrow('closed');
  const shipped = await open('live', { agent: agentWith(2, { priorMean: 7 }), keepAgent: true });
  expect([...shipped.agent.values([0]).mean]).toEqual([7, 7]);
  shipped.agent.addAction();
  const { id } = await shipped.decide([0], { mask: [0, 0, 1] });
  crash();
  const recovered = await open('crashed', { agent: agentWith(3, { priorMean: 7 }) });
  expect([await recovered.reward(owed, 1), await recovered.reward(id, 1)]).toEqual(['accepted', 'accepted']);
});

test('after a failed write nothing more is acknowledged', async () => {
  const { service, owed } = await busy();
  mkdirSync(at('live', 'state-2.bgym'));
  await expect(service.checkpoint()).rejects.toThrow('a write failed');
  await expect(service.reward(owed, 1)).rejects.toThrow('a write failed');
  await expect(service.close()).rejects.toThrow('a write failed');
  rmSync(at('live', 'state-2.bgym'), { recursive: true });
  expect(await (await open('live')).tally()).toMatchObject({ pending: 1, learned: 19 });
});
