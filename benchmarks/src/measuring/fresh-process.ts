import { execFileSync } from 'node:child_process';

/** Calls a function that a module exports, in a process that has compiled nothing and holds nothing. All is JSON. */
export function inFreshProcess<Result>(moduleUrl: string, name: string, ...args: unknown[]): Result {
  const program = `import { ${name} as call } from ${JSON.stringify(moduleUrl)};
    console.log(JSON.stringify(call(...${JSON.stringify(args)})));`;
  const flags = ['--expose-gc', '--input-type=module', '--eval', program];
  return JSON.parse(execFileSync(process.execPath, flags, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }));
}
