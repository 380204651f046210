// `npm install git+...` installs only the root package, so its `prepare` script makes it an umbrella: dist/ becomes the
// command with all its dependencies, and dist/exports/NAME.js stands for @bayesgym/NAME.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, posix } from 'node:path';

const INSTALLED = 'dist/node_modules/@bayesgym';

function entryPoints(name) {
  const { exports } = JSON.parse(readFileSync(`${INSTALLED}/${name}/package.json`, 'utf8'));
  return Object.keys(exports)
    .filter((subpath) => exports[subpath].types)
    .map((subpath) => posix.join(name, subpath));
}

function stage() {
  execSync('npm run --silent setup', { stdio: 'inherit' });
  rmSync('dist', { recursive: true, force: true });
  // npm cannot pack links, whether symbolic or hard.
  const withoutLinks = '--config.node-linker=hoisted --config.package-import-method=copy';
  execSync(
    `pnpm --filter @bayesgym/cli deploy --config.inject-workspace-packages=true --prod ${withoutLinks} --loglevel=error dist`,
    {
      stdio: 'inherit',
    },
  );
  for (const entry of readdirSync(INSTALLED).flatMap(entryPoints)) {
    const file = `dist/exports/${entry}`;
    mkdirSync(dirname(file), { recursive: true });
    for (const ending of ['js', 'd.ts']) writeFileSync(`${file}.${ending}`, `export * from '@bayesgym/${entry}';\n`);
  }
}

// pnpm runs this script too, as part of the set-up above.
if (!basename(process.env.npm_execpath ?? '').startsWith('pnpm')) stage();
