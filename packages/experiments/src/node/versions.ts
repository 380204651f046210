import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The installed version of this package, and of each of ours that it runs jobs with. */
export function packageVersions(): Record<string, string> {
  const require = createRequire(import.meta.url);
  const { name, version, dependencies } = require('../../package.json');
  const ours = Object.keys(dependencies).filter((library) => library.startsWith('@bayesgym/'));
  const versionOf = (library: string): string =>
    require(join(dirname(require.resolve(library)), '../package.json')).version;
  return { [name]: version, ...Object.fromEntries(ours.map((library) => [library, versionOf(library)])) };
}
