// The other process of resume.test.ts: reads saved runs, plays each on, and writes what came of it.
import { readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { loadAgent } from '@bayesgym/core';
import { catalogue } from '@bayesgym/experiments';
import { play, subjects } from './subjects.js';

const outcomes = deserialize(readFileSync(0)).map(({ name, place, steps, ...saved }) => {
  const { env } = subjects[name](99);
  env.restore(saved.env);
  const agent = saved.agent && loadAgent(saved.agent, catalogue);
  return { ...play({ env, agent }, steps, place), env: env.snapshot(), agent: agent?.snapshot() };
});
process.stdout.write(serialize(outcomes));
