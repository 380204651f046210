import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const published = ['packages', 'apps']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)))
  .filter((folder) => existsSync(join(folder, 'package.json')))
  .map((folder) => ({ folder, ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) }))
  .filter((manifest) => !manifest.private);

// What `npm run` says of this repository must not reach a user's project.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)|^NODE_PATH$/.test(name),
    ),
  ),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

/** Runs commands as a user would. */
export const shell = (cwd, more = {}) => execa({ cwd, extendEnv: false, env: { ...env, ...more } });

/** The same, with this repository's tools on the PATH. */
export const tools = (cwd, more = {}) => {
  const folders = [ROOT, join(ROOT, 'release')].map((folder) => join(folder, 'node_modules/.bin'));
  return shell(cwd, { PATH: [...folders, process.env.PATH].join(delimiter), ...more });
};

const scratch = mkdtempSync(join(tmpdir(), 'bayesgym-release-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const emptyFolder = () => mkdtempSync(join(scratch, 'folder-'));

export function emptyProject() {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  return folder;
}

/** A new repository that holds the working tree, committed or not. */
export async function copyRepository() {
  const folder = emptyFolder();
  const { stdout } = await shell(ROOT)`git ls-files -z --cached --others --exclude-standard`;
  for (const file of stdout.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  await shell(folder)`git init --quiet --initial-branch main`;
  await commitAll(folder);
  return folder;
}

export async function commitAll(folder) {
  await shell(folder)`git add --all`;
  await shell(
    folder,
  )`git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit --quiet -m test`;
}
