import { statSync } from 'node:fs';
import { resolve } from 'node:path';

const LIBRARIES = [
  'agents-bayesian',
  'agents-classical',
  'core',
  'decisions',
  'encoders',
  'envs',
  'gymnasium',
  'linalg',
  'multiagent',
  'planning',
].map((name) => `@bayesgym/${name}`);

/**
 * The exports of a user's TypeScript or JavaScript file. Its imports of our libraries get the copies that are running,
 * so it needs nothing installed beside it. Whatever goes wrong is told in one line.
 */
export async function importUserModule(file: string, directory = ''): Promise<unknown> {
  const path = resolve(directory, file);
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new RangeError(`${file}: ${found ? 'this is a folder, not a file' : 'no such file'}`);
  const { createJiti } = await import('jiti');
  const jiti = createJiti(import.meta.url, {
    virtualModules: Object.fromEntries(await Promise.all(LIBRARIES.map(async (name) => [name, await import(name)]))),
    // Its proxies would slow every call of an imported function.
    interopDefault: false,
    // The cache would be a folder of code that every user of the machine can write to.
    fsCache: false,
  });
  try {
    return await jiti.import(path);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const line = message.split('\nRequire stack:')[0]!.replace(/\s*\n\s*/g, ' ');
    throw new RangeError(`${file} could not be loaded: ${line}`, { cause: error });
  }
}
