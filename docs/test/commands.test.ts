import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bayesgym, scratchFolder } from '../../test/support/cli.js';
import { pythonTest, runPython } from '../../test/support/python.js';
import { ROOT } from '../tools/pages.js';
import { blocksOf, pages, proseOf } from './support/blocks.js';
import { provideFiles } from './support/given-files.js';
import { commandsIn, parseOnly, runHere } from './support/shell.js';

const SHORT = ['--seeds', '2', '--episodes', '2', '--workers', '1'];

/** Moves into a new folder that holds the files which the page shows. */
function enterFolderOf(blocks) {
  process.chdir(scratchFolder());
  onTestFinished(() => process.chdir(ROOT));
  for (const { file, source } of blocks) if (file) writeFileSync(file, source);
}

/** A run is only planned, which makes each of its parts once, unless a later line reads its results. */
async function carryOut(args, later) {
  const [command, experiment] = args;
  if (['worker', 'play'].includes(command) || args.includes('--queue')) return parseOnly(args);
  await provideFiles(args);
  if (command === 'test') return expect(await bayesgym(args.join(' '), '.')).toMatchObject({ code: 0 });
  if (command !== 'run') return runHere(args);
  const isRead = later.flat().some((arg) => arg.startsWith(`results/${experiment.replace('.yaml', '')}/`));
  return runHere([...args, ...(isRead ? SHORT : ['--dry-run'])]);
}

for (const page of pages) {
  const blocks = blocksOf(page);
  const sources = (wanted) => blocks.filter(({ language }) => language === wanted).map(({ source }) => source);

  const commands = sources('sh').flatMap(commandsIn);
  if (commands.length > 0) {
    (commands.join().includes('gymnasium:') ? pythonTest : test)(`the commands of ${page.name} work`, async () => {
      enterFolderOf(blocks);
      for (const [at, args] of commands.entries()) await carryOut(args, commands.slice(at + 1));
    });
  }

  if (sources('yaml').length > 0) {
    test(`the experiment files of ${page.name} can be planned`, async () => {
      enterFolderOf(blocks);
      for (const [at, source] of sources('yaml').entries()) {
        writeFileSync(`sample-${at}.yaml`, source);
        await runHere(['run', `sample-${at}.yaml`, '--dry-run']);
      }
    });
  }

  if (sources('python').length > 0) {
    pythonTest(`the Python of ${page.name} runs`, () => {
      enterFolderOf(blocks);
      symlinkSync(join(ROOT, 'node_modules'), 'node_modules');
      expect(runPython(`${sources('python').join('\n')}\nprint("true")`)).toBe(true);
    });
  }
}

test('no sample is in a language that nothing runs', () => {
  const isRun = ({ language, file }) => file || ['', 'ts', 'sh', 'yaml', 'python'].includes(language);
  expect(pages.flatMap(blocksOf).filter((block) => !isRun(block))).toEqual([]);
});

test('each whole run command in a sentence or a table can be parsed', async () => {
  const spans = pages.flatMap((page) => proseOf(page).match(/(?<=`)bayesgym run [^`]+/g) ?? []);
  for (const args of commandsIn(spans.join('\n'))) await parseOnly(args);
});

test('each npm script that is named exists', () => {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const named = pages.flatMap(({ text }) => text.match(/(?<=\bnpm run )[\w:]+/g) ?? []);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
});
