// In a checkout the code changes while the versions do not, and results of the old code must not pass for the new.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const libraries = Object.keys(dependencies).flatMap((name) => /^@bayesgym\/(.+)/.exec(name)?.[1] ?? []);
const folders = ['src', '../linalg/assembly', ...libraries.map((name) => `../${name}/src`)];

const hash = createHash('sha256');
for (const folder of folders) {
  const files = readdirSync(folder, { recursive: true }).map((file) => file.replaceAll('\\', '/'));
  for (const file of files.filter((name) => name.endsWith('.ts') && !name.startsWith('generated/')).sort()) {
    hash.update(readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r\n', '\n'));
  }
}
mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/source-digest.ts',
  `export const SOURCE_DIGEST: string = '${hash.digest('hex').slice(0, 12)}';\n`,
);
