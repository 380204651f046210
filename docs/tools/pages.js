import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** `name` is the path from the root of the repository. */
export function readPage(name) {
  const path = join(ROOT, name);
  return { name, path, text: readFileSync(path, 'utf8') };
}

export const readManual = () =>
  readdirSync(join(ROOT, 'docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => readPage(`docs/${file}`));

/** The home page lists every other page under headings, and the site's sidebar follows it. */
export function readContents() {
  const [, ...sections] = readPage('docs/README.md').text.split(/^## /m);
  return sections.map((section) => ({
    heading: section.split('\n')[0].trim(),
    pages: Array.from(section.matchAll(/^- \[(.+?)\]\((.+?)\)/gm), ([, title, file]) => ({ title, file })),
  }));
}
