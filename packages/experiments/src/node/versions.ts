import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { SOURCE_DIGEST } from '../generated/source-digest.js';

/** The installed version of this package, and of each of ours that it runs jobs with, and a digest of their source. */
export function packageVersions(): Record<string, string> {
  const require = createRequire(import.meta.url);
  const { name, version, dependencies } = require('../../package.json');
  const ours = Object.keys(dependencies).filter((library) => library.startsWith('@bayesgym/'));
  const versionOf = (library: string): string =>
    require(join(dirname(require.resolve(library)), '../package.json')).version;
  return {
    [name]: version,
    ...Object.fromEntries(ours.map((library) => [library, versionOf(library)])),
    source: SOURCE_DIGEST,
  };
}
