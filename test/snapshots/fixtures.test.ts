import { readdirSync, readFileSync } from 'node:fs';
import { loadAgent } from '@bayesgym/core';
import { catalogue } from '@bayesgym/experiments';
import { expect, test } from 'vitest';
import { expectClose } from '../support/close.js';
import { agentIds, makeTask, play } from './subjects.js';

const folder = new URL('fixtures/', import.meta.url);
const stored = readdirSync(folder).flatMap((name) => name.match(/^(.+)\.bgym$/)?.[1] ?? []);

test('every agent has a stored snapshot', () => {
  expect(
    agentIds.filter((id) => !stored.includes(id)),
    'run `npm run fixtures`',
  ).toEqual([]);
});

test.each(stored)('the stored %s opens with the values that it had, and learns on', (name) => {
  const { task, observation, mean } = JSON.parse(readFileSync(new URL(`${name}.json`, folder), 'utf8'));
  const agent = loadAgent(readFileSync(new URL(`${name}.bgym`, folder)), catalogue);
  expectClose(agent.values(observation).mean, mean, 1e-6 * Math.max(1, ...mean.map(Math.abs)));
  const before = agent.snapshot();
  play({ env: makeTask(task, 2), agent }, 50);
  expect(agent.values(observation).mean.every(Number.isFinite)).toBe(true);
  expect(Buffer.compare(agent.snapshot(), before)).not.toBe(0);
});
