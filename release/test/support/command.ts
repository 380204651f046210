import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { expect } from 'vitest';
import { shell } from './workspace.ts';

/** Uses each part of the installed command that needs files of its own: studies, threads, templates, the playground. */
export async function expectWorkingCommand(project) {
  const bayesgym = join(project, 'node_modules/.bin/bayesgym');
  const run = shell(project);

  await run`${bayesgym} run fu2013 --seeds 2 --episodes 3 --out study`;
  expect(readFileSync(join(project, 'study/episodes.csv'), 'utf8')).toMatch(/^MountainCar-Fu2013,gppapi,2,3,/m);
  expect(readFileSync(join(project, 'study/report.html'), 'utf8')).toContain('<svg');

  await run`${bayesgym} new env my-task`;
  const { stdout } = await run`${bayesgym} run --env ./my-task.ts --agent sarsa --seeds 1 --episodes 2 --json`;
  expect(JSON.parse(stdout).cells).toHaveLength(1);

  const port = await getPort({ host: '127.0.0.1' });
  const playground = run({ reject: false })`${bayesgym} play --port ${port}`;
  try {
    const get = (path) => fetch(new URL(path, `http://127.0.0.1:${port}/`));
    await expect.poll(async () => (await get('')).status, { timeout: 30_000 }).toBe(200);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await get('')).text());
    expect((await get(script)).headers.get('content-type')).toContain('javascript');
  } finally {
    playground.kill();
  }
}
