import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { builtInExperiments } from '@bayesgym/experiments';
import { slug } from 'github-slugger';
import { expect, test } from 'vitest';
import { ROOT, readContents, readManual, readPage } from '../tools/pages.js';
import { pages, proseOf } from './support/blocks.js';

/** Addresses outside, and the parts of the site that only its build makes. */
const ELSEWHERE = /^(https:|play\/|reference\/)/;

const anchorsOf = (page) => Array.from(proseOf(page).matchAll(/^#+ (.+)/gm), ([, heading]) => slug(heading));

function isAlive(page, link) {
  const [file, anchor] = link.split('#');
  const name = file ? posix.join(posix.dirname(page.name), file) : page.name;
  // The site holds nothing of the repository but docs/.
  if (page.name.startsWith('docs/') && !name.startsWith('docs/')) return false;
  return existsSync(ROOT + name) && (!anchor || anchorsOf(readPage(name)).includes(anchor));
}

test('every link leads to a file, and to a heading that it has', () => {
  const dead = pages.flatMap((page) =>
    (proseOf(page).match(/(?<=\]\()[^)\s]+/g) ?? [])
      .filter((link) => !ELSEWHERE.test(link) && !isAlive(page, link))
      .map((link) => `${page.name}: ${link}`),
  );
  expect(dead).toEqual([]);
});

test('the contents list every page once', () => {
  const listed = readContents().flatMap((section) => section.pages.map(({ file }) => `docs/${file}`));
  expect(['docs/README.md', ...listed].sort()).toEqual(
    readManual()
      .map(({ name }) => name)
      .sort(),
  );
});

test('the index of results gives the command of every built-in experiment', () => {
  const { text } = readPage('docs/results.md');
  expect(builtInExperiments().filter(({ id }) => !text.includes(`\`bayesgym run ${id}\``))).toEqual([]);
});
