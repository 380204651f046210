import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { expectWorkingCommand } from './support/command.ts';
import { copyRepository, emptyProject, published, shell, tools } from './support/workspace.ts';

const project = emptyProject();

beforeAll(async () => {
  await shell(project)`npm install ${`git+${pathToFileURL(await copyRepository())}`}`;
});

test('an install from git has the command', () => expectWorkingCommand(project));

test('an install from git has each library as a subpath, with its types', async () => {
  const libraries = published.filter(({ bin }) => !bin).map(({ name }) => name.slice(1));
  const source = `
    ${libraries.map((name) => `import '${name}';`).join('\n')}
    import 'bayesgym/experiments/node';
    import { gppapi } from 'bayesgym/agents-bayesian';
    import { train } from 'bayesgym/core';
    import { makeEnv } from 'bayesgym/envs';

    const env = makeEnv('MountainCar-v0', { maxSteps: 7 });
    const steps: number | undefined = train({ env, agent: gppapi({ spec: env.spec }), episodes: 1 })[0]?.steps;
    console.log(steps);`;
  writeFileSync(join(project, 'main.ts'), source);
  await tools(project)`tsc --strict --skipLibCheck --module nodenext main.ts`;
  expect((await shell(project)`node main.js`).stdout).toBe('7');
});
