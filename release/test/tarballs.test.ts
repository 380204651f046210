import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { beforeAll, describe, expect, test } from 'vitest';
import { expectWorkingCommand } from './support/command.ts';
import { emptyFolder, emptyProject, published, shell, tools } from './support/workspace.ts';

const folder = emptyFolder();
const tarballOf = (name) => join(folder, `${name.split('/')[1]}.tgz`);
const project = emptyProject();

beforeAll(async () => {
  for (const manifest of published) await tools(manifest.folder)`pnpm pack --out ${tarballOf(manifest.name)}`;
  await shell(project)`npm install ${published.map(({ name }) => tarballOf(name))}`;
});

describe.for(published)('$name', ({ name, bin, sideEffects }) => {
  test('passes publint, suggestions aside', async () => {
    const tarball = new Uint8Array(readFileSync(tarballOf(name))).buffer;
    expect((await publint({ pack: { tarball }, level: 'warning' })).messages).toEqual([]);
  });

  test('has a README and the licence', () => {
    for (const file of ['README.md', 'LICENSE'])
      expect(existsSync(join(project, 'node_modules', name, file))).toBe(true);
  });

  if (bin) return;
  test('has types that resolve, and no side effects', async () => {
    const { exitCode, stdout } = await tools(folder)({ reject: false })`attw --profile esm-only ${tarballOf(name)}`;
    expect(exitCode, stdout).toBe(0);
    expect(sideEffects).toBe(false);
  });
});

test('the tarballs give a working command', () => expectWorkingCommand(project));

test('spaces and encoders made with a second copy of core are accepted', async () => {
  const modules = join(project, 'node_modules/@bayesgym');
  cpSync(join(modules, 'core'), join(modules, 'encoders/node_modules/@bayesgym/core'), { recursive: true });
  const source = `
    import { gppapi } from '@bayesgym/agents-bayesian';
    import { loadAgent } from '@bayesgym/core';
    import { rbfGrid } from '@bayesgym/encoders';
    import * as other from './node_modules/@bayesgym/encoders/node_modules/@bayesgym/core/dist/index.js';

    const spec = { observation: other.box({ low: [0], high: [1] }), action: other.discrete(3) };
    const encoder = rbfGrid({ space: spec.observation, centers: 4 });
    const agent = loadAgent(gppapi({ spec, encoder, exploration: other.thompson() }).snapshot(), [gppapi]);
    console.log(other.loadAgent === loadAgent, agent.values([0.5]).mean.length);`;
  const { stdout } = await shell(project)({ input: source })`node --input-type module`;
  expect(stdout).toBe('false 3');
});
