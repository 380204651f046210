import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Kind } from '@bayesgym/core';
import { catalogue, isModulePath } from '../../catalogue.js';
import type { Plan } from '../../running/plan.js';

/** A file or a Python environment that an experiment names. */
export interface Module {
  readonly kind: Kind;
  readonly id: string;
  /** Changes when its code does. */
  readonly version: string;
}

const IMPORTS = /\b(?:from|import|require)\s*\(?\s*['"`]([^'"`\n]+)['"`]/g;
const PACKAGE_NAME = /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;

export async function modulesOf({ factories, experiment }: Plan): Promise<Module[]> {
  const { directory } = experiment;
  const own = factories.filter((factory) => !catalogue.includes(factory));
  return Promise.all(own.map(async ({ kind, id }) => ({ kind, id, version: await fingerprint(id, directory) })));
}

/** For a file, a digest of it, of the files that it imports, and of the versions of the packages that those import. */
export async function fingerprint(id: string, directory = '.'): Promise<string> {
  if (!isModulePath(id)) return `gymnasium ${gymnasiumVersion()}`;
  const { createJiti } = await import('jiti');
  const jiti = createJiti(import.meta.url, { fsCache: false });
  const hash = createHash('sha256');
  const files = new Set([realpathSync(resolve(directory, id))]);
  for (const file of files) {
    // Checking a file out on another system does not make it another.
    const text = new TextDecoder().decode(readFileSync(file)).replaceAll('\r\n', '\n');
    hash.update(`${text}\0`);
    for (const [, specifier = ''] of text.matchAll(IMPORTS)) {
      if (isBuiltin(specifier)) continue;
      const name = PACKAGE_NAME.exec(specifier)?.[0];
      if (name) hash.update(installedVersion(name, file));
      const url = name ? undefined : jiti.esmResolve(specifier, { parentURL: pathToFileURL(file).href, try: true });
      // The pattern also matches comments and strings, which may name anything.
      const path = url?.startsWith('file:') ? fileURLToPath(url) : '';
      if (statSync(path, { throwIfNoEntry: false })?.isFile()) files.add(realpathSync(path));
    }
  }
  return `sha256 ${hash.digest('hex')}`;
}

function installedVersion(name: string, importer: string): string {
  // A user's module gets the running copies of our own packages, whatever is installed beside it.
  if (/^@?bayesgym(\/|$)/.test(name)) return '';
  const require = createRequire(importer);
  const found = (require.resolve.paths(name) ?? [])
    .map((folder) => join(folder, name, 'package.json'))
    .find(existsSync);
  return found ? `${name}@${require(found).version}` : '';
}

function gymnasiumVersion(): string {
  const script = 'import importlib.metadata as m; print(m.version("gymnasium"))';
  return execFileSync(process.env.BAYESGYM_PYTHON || 'python3', ['-c', script], { encoding: 'utf8' }).trim();
}
