import { lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { invalid } from '@bayesgym/core';
import { asUsage } from '../arguments/usage.js';
import { invocation } from '../terminal/invocation.js';

const RUNS: Readonly<Record<string, (file: string) => string>> = {
  env: (file) => `--env ${file} --agent sarsa`,
  encoder: (file) => `--env MountainCar-v0 --agent sarsa --encoder ${file}`,
  agent: (file) => `--env CliffWalking-v1 --agent ${file} --agent sarsa`,
};

/** Nothing here has a meaning in a path, a string literal or a shell. */
const NAME = /^(?:\.\/)?([\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,63})(?:\.ts)?$/u;

export async function newModule(givenKind: string, givenName: string): Promise<void> {
  const kind = givenKind.toLowerCase().replace(/^environment$/, 'env');
  const name = NAME.exec(givenName)?.[1];
  await asUsage(() => {
    if (!Object.hasOwn(RUNS, kind)) throw invalid('new', 'the kind', 'env, encoder or agent', givenKind);
    if (!name) throw invalid('new', 'the name', 'up to 64 letters, digits, - and _, such as my-task', givenName);
    writeAll(['.ts', '.test.ts'].map((ending) => [name + ending, fillTemplate(kind, ending, name)]));
  });
  const command = invocation();
  process.stdout.write(
    `Wrote ${name}.ts and ${name}.test.ts. They work as they are. Make them your own, and then:\n\n` +
      `  ${command} check ./${name}.ts\n` +
      `  ${command} test ./${name}.test.ts\n` +
      `  ${command} run ${RUNS[kind]!(`./${name}.ts`)}\n`,
  );
}

function fillTemplate(kind: string, ending: string, name: string): string {
  const template = readFileSync(new URL(`../../templates/${kind}${ending}`, import.meta.url), 'utf8');
  return template.replaceAll('my-name', name).replace(`'./${kind}.js'`, `'./${name}.js'`);
}

/** All the files or none, and never over anything that is there. */
export function writeAll(files: readonly [path: string, text: string][]): void {
  const taken = files.find(([path]) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken) throw new RangeError(`${taken[0]} already exists, so nothing was written; choose another name`);
  const written: string[] = [];
  try {
    for (const [path, text] of files) {
      writeFileSync(path, text, { flag: 'wx' });
      written.push(path);
    }
  } catch (error) {
    for (const path of written) rmSync(path);
    throw error;
  }
}
