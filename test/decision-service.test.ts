import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from 'vitest';

const SCRIPT = fileURLToPath(new URL('../examples/decision-service.js', import.meta.url));

let [folder, children] = ['', []];
beforeEach(() => {
  [folder, children] = [mkdtempSync(join(tmpdir(), 'decision-service-')), []];
});
afterEach(async () => {
  await Promise.all(children.map((child) => child.kill('SIGKILL') && once(child, 'exit')));
  rmSync(folder, { recursive: true });
});

async function start() {
  const child = spawn(process.execPath, [SCRIPT, folder, '0']);
  children.push(child);
  const [exited, errors] = [once(child, 'exit'), text(child.stderr)];
  const failed = exited.then(async () => Promise.reject(new Error(await errors)));
  const url = String(await Promise.race([once(child.stdout, 'data'), failed])).trim();
  async function post(path, body, type = 'application/json') {
    const request = {
      method: 'POST',
      headers: { 'content-type': type },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    };
    const response = await fetch(url + path, request);
    return { status: response.status, ...(await response.json()) };
  }
  return { url, post, child, exited, tally: async () => (await fetch(`${url}/tally`)).json() };
}

test('killed again and again under load, it loses nothing that it acknowledged, and logs each decision once', async () => {
  const [decided, rewarded] = [new Map(), new Set()];
  for (const lifetime of [30, 55, 80]) {
    const { post, child, exited } = await start();
    const owed = [...decided.keys()].filter((id) => !rewarded.has(id));
    let answers = 0;
    const client = async () => {
      for (;;) {
        const id = answers % 3 === 0 ? owed.shift() : undefined;
        const answer = await post(...(id ? ['/reward', { id, reward: 1 }] : ['/decide', { context: [answers, 2] }]));
        expect(answer.status).toBe(200);
        if (id) rewarded.add(id);
        else {
          expect(decided.has(answer.id)).toBe(false);
          decided.set(answer.id, answer);
          owed.push(answer.id);
        }
        if (++answers === lifetime) child.kill('SIGKILL');
      }
    };
    const ends = await Promise.allSettled(Array.from({ length: 8 }, client));
    for (const { reason } of ends) expect(reason).toBeInstanceOf(TypeError);
    await exited;
  }
  const { post, child, exited, tally } = await start();
  for (const id of decided.keys()) {
    // A reward that was stored just before a kill, but not acknowledged, is a duplicate too.
    expect(rewarded.has(id) ? ['duplicate'] : ['accepted', 'duplicate']).toContain(
      (await post('/reward', { id, reward: 1 })).receipt,
    );
  }
  expect(rewarded.size).toBeGreaterThan(10);
  expect((await tally()).learned).toBe(decided.size);
  child.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
  const rows = readFileSync(join(folder, 'log.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const facts = ({ id, action, probability }) => `${id} ${action} ${probability}`;
  expect(rows.map(facts).sort()).toEqual([...decided.values()].map(facts).sort());
});

test('bad requests are refused with the cause, and so is a second service on the folder', async () => {
  const { url, post, tally } = await start();
  const { id } = await post('/decide', { context: [1, 2] });
  for (const [status, cause, ...request] of [
    [400, 'JSON', '/decide', '{'],
    [400, 'an object', '/decide', 'null'],
    [400, '2 finite numbers', '/decide', { context: [1, '2'] }],
    [400, 'allows no action', '/decide', { context: [1, 2], mask: [0, 0, 0] }],
    [400, '"mask"', '/decide', { context: [1, 2], masks: [1, 0, 0] }],
    [400, 'from 0 to 1', '/reward', { id, reward: 7 }],
    [400, 'the id must be text', '/reward', { id: 7, reward: 1 }],
    [413, 'longer than', '/decide', ' '.repeat(20_000)],
    [415, 'application/json', '/decide', { context: [1, 2] }, 'text/plain'],
    [404, 'POST /decide', '/other', {}],
  ]) {
    expect(await post(...request)).toEqual({ status, error: expect.stringContaining(cause) });
  }
  expect(await post('/reward', { id: 'stray', reward: 1 })).toEqual({ status: 404, receipt: 'unknown' });
  const [renamed] = await once(get(`${url}/tally`, { headers: { host: 'other.invalid' } }), 'response');
  expect(renamed.resume().statusCode).toBe(403);
  await expect(start()).rejects.toThrow('is in use');
  expect(await tally()).toMatchObject({ pending: 1, learned: 0 });
});
