import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../test/support/cli.js';
import { pythonTest } from '../../test/support/python.js';
import { ROOT } from '../tools/pages.js';
import { blocksOf, pages } from './support/blocks.js';
import { claim, withClaimsChecked } from './support/claims.js';

// Inside the repository the packages resolve, and under dist/ Node loads a file itself.
const FOLDER = join(ROOT, '.cache/samples/dist');

const samples = pages.flatMap((page) =>
  blocksOf(page)
    .filter(({ language }) => language === 'ts')
    .map(({ place, source, file }) => ({
      place,
      path: join(FOLDER, page.name, file ?? `line-${place.split(':')[1]}.ts`),
      // The umbrella's subpaths are the separate packages.
      source: source.replaceAll("from 'bayesgym/", "from '@bayesgym/"),
    })),
);

const compilerOptions = {
  strict: true,
  noUncheckedIndexedAccess: true,
  verbatimModuleSyntax: true,
  skipLibCheck: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  types: ['node'],
};

beforeAll(() => {
  rmSync(FOLDER, { recursive: true, force: true });
  for (const { name } of pages) mkdirSync(join(FOLDER, name), { recursive: true });
  writeFileSync(join(FOLDER, 'package.json'), '{ "type": "module" }');
  for (const { path, source } of samples) {
    writeFileSync(path, source);
    const script = ts.transpile(withClaimsChecked(source), { target: ts.ScriptTarget.ES2023 });
    writeFileSync(path.replace(/ts$/, 'js'), script);
  }
  vi.stubGlobal('claim', claim);
  vi.spyOn(console, 'log').mockImplementation(() => {});
});

test('every sample compiles under strict TypeScript', () => {
  const program = ts.createProgram(
    samples.map(({ path }) => path),
    compilerOptions,
  );
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost({}))).toBe('');
});

for (const { place, path, source } of samples) {
  (source.includes('gymnasiumEnv') ? pythonTest : test)(
    `${place} runs, and gives what its comments claim`,
    async () => {
      process.chdir(scratchFolder());
      await import(path.replace(/ts$/, 'js')).finally(() => process.chdir(ROOT));
    },
  );
}

test.for([
  ['1 / 3; // 0.333', '1 / 3; // 0.334'],
  ['console.log([1, 2]); // [1, 2]: a list', 'console.log([1, 2]); // [1]'],
  ['({ mean: 1, sd: 2 }); // { mean, sd: 2 }', '({ mean: 1 }); // { mean, sd }'],
  ["'tea'; // 'tea'", "'tea'; // 'coffee'"],
])('a claim such as %s is checked', ([right, wrong]) => {
  const run = (source) => new Function(withClaimsChecked(source))();
  run(right);
  expect(() => run(wrong)).toThrow('claimed');
});
