import { cpSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasChromium, launchChromium } from '../../test/support/chromium.ts';
import { compile, readReadme, runInBrowser, runInNode } from './support/readme.ts';
import { startRegistry } from './support/registry.ts';
import { commitAll, copyRepository, emptyProject, published, ROOT, shell, tools } from './support/workspace.ts';

const NODE_ONLY = ['@bayesgym/gymnasium'];

const registry = await startRegistry();
const repository = await copyRepository();
const browser = hasChromium ? await launchChromium() : undefined;
afterAll(() => Promise.all([registry.stop(), browser?.close()]));

async function release() {
  // Both the scope and the default name the loopback registry, so no other can be asked.
  const changeset = tools(repository, {
    npm_config_registry: registry.url,
    'npm_config_@bayesgym:registry': registry.url,
  });
  await changeset`changeset version`;
  await commitAll(repository);
  await changeset`changeset publish --no-git-tag`;
}

const allVersions = async () =>
  Object.fromEntries(await Promise.all(published.map(async ({ name }) => [name, await registry.versions(name)])));

const addChangeset = (names) =>
  writeFileSync(
    join(repository, '.changeset/trial.md'),
    ['---', ...names.map((name) => `'${name}': patch`), '---', '', 'A trial.'].join('\n'),
  );

beforeAll(async () => {
  await tools(repository)`pnpm install --frozen-lockfile`;
  for (const { folder } of published) {
    cpSync(join(folder, 'dist'), join(repository, relative(ROOT, folder), 'dist'), { recursive: true });
  }
  writeFileSync(join(repository, '.npmrc'), registry.npmrc);
  addChangeset(published.map(({ name }) => name));
  await release();
});

test('a release publishes every package, and a later change only its own', async () => {
  const before = await allVersions();
  expect(Object.values(before).map((versions) => versions.length)).toEqual(published.map(() => 1));

  addChangeset(['@bayesgym/envs']);
  await release();
  const [first] = before['@bayesgym/envs'];
  const next = first.replace(/\d+$/, (patch) => Number(patch) + 1);
  expect(await allVersions()).toEqual({ ...before, '@bayesgym/envs': [first, next] });
});

describe.for(published.filter(({ bin }) => !bin))('the README example of $name, installed alone', (manifest) => {
  const project = emptyProject();
  let printed = '';

  beforeAll(async () => {
    const { install, example } = readReadme(manifest);
    writeFileSync(join(project, '.npmrc'), registry.npmrc);
    await shell(project)`npm install ${install}`;
    await compile(project, example);
    printed = await runInNode(project, 'example.mjs');
  });

  test('prints the same under import and require', async () => {
    expect(printed).not.toBe('');
    expect(await runInNode(project, 'example.cjs')).toBe(printed);
  });

  if (NODE_ONLY.includes(manifest.name)) return;
  test.runIf(hasChromium)('prints the same in a page and a Web Worker, built by Vite', async () => {
    expect(await runInBrowser(project, browser)).toEqual({ page: printed, worker: printed });
  });
});
