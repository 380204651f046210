import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const FOUNDATIONS = ['core', 'linalg', 'planning', 'encoders'];
const AGENTS = [...FOUNDATIONS, 'envs', 'agents-classical', 'agents-bayesian', 'multiagent'];
const LIBRARIES = [...AGENTS, 'decisions', 'gymnasium'];

/** The linter makes each package import only what it depends on, so this table is the import order. */
const MAY_DEPEND_ON = {
  'packages/linalg': [],
  'packages/core': [],
  'packages/planning': ['core', 'linalg'],
  'packages/envs': ['core'],
  'packages/encoders': ['core', 'linalg'],
  'packages/agents-classical': FOUNDATIONS,
  'packages/agents-bayesian': FOUNDATIONS,
  'packages/multiagent': AGENTS,
  'packages/decisions': ['core'],
  'packages/gymnasium': ['core'],
  'packages/experiments': LIBRARIES,
  'apps/playground': [...AGENTS, 'decisions', 'experiments'],
  'apps/cli': [...LIBRARIES, 'experiments'],
};

const folders = ['packages', 'apps']
  .flatMap((group) => readdirSync(ROOT + group).map((name) => `${group}/${name}`))
  .filter((folder) => existsSync(`${ROOT}${folder}/package.json`));

test.for(folders)('%s depends only on packages below it', (folder) => {
  const { dependencies = {} } = JSON.parse(readFileSync(`${ROOT}${folder}/package.json`, 'utf8'));
  const ours = Object.keys(dependencies).flatMap((name) => /^@bayesgym\/(.+)/.exec(name)?.[1] ?? []);
  expect(ours.filter((name) => !MAY_DEPEND_ON[folder].includes(name))).toEqual([]);
});
