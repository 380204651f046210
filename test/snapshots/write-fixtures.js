// Stores a snapshot of each agent that has none. It never replaces one: those stand for files that users hold.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { agentIds, makeAgent, play } from './subjects.js';

const folder = new URL('fixtures/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const id of agentIds) {
  if (existsSync(new URL(`${id}.bgym`, folder))) continue;
  const run = makeAgent(id, 1);
  const { observation } = play(run, 137).place;
  const { mean } = run.agent.values(observation);
  const facts = { task: run.task, observation: observation.length ? [...observation] : observation, mean: [...mean] };
  writeFileSync(new URL(`${id}.json`, folder), `${JSON.stringify(facts)}\n`);
  writeFileSync(new URL(`${id}.bgym`, folder), run.agent.snapshot());
  console.log(`wrote ${id}`);
}
