// Inlines the text of built-in/*.yaml, so that the built-in experiments need no file system.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const ids = readdirSync('built-in')
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => basename(name, '.yaml'))
  .sort();
const texts = JSON.stringify(ids.map((id) => [id, readFileSync(`built-in/${id}.yaml`, 'utf8')]));
mkdirSync('src/generated', { recursive: true });
writeFileSync('src/generated/built-in-texts.ts', `export const BUILT_IN_TEXTS: [string, string][] = ${texts};\n`);
