import { expect, vi } from 'vitest';
import { makeProgram } from '../../../apps/cli/dist/program.js';

/** The arguments of each `bayesgym` command in a script, without comments and redirections. */
export const commandsIn = (script) =>
  Array.from(script.replaceAll('\\\n', '').matchAll(/^(?:npx )?bayesgym (.+?)(?: +[#>].*)?$/gm), ([, line]) =>
    line.split(/ +/),
  );

/** Checks the arguments as the real program does, but carries nothing out. */
export async function parseOnly(args) {
  const program = makeProgram();
  for (const command of program.commands) command.action(() => {});
  await expect(program.parseAsync(args, { from: 'user' }), args.join(' ')).resolves.toBe(program);
}

/** Runs the real program in this process, which is far quicker than starting one for each line. */
export async function runHere(args) {
  const { console } = globalThis;
  const writes = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, 'write').mockReturnValue(true));
  try {
    await makeProgram().parseAsync(args, { from: 'user' });
    expect(process.exitCode ?? 0, writes.flatMap(({ mock }) => mock.calls.map(([text]) => text)).join('')).toBe(0);
  } catch (cause) {
    throw new Error(`bayesgym ${args.join(' ')}`, { cause });
  } finally {
    for (const write of writes) write.mockRestore();
    globalThis.console = console;
    process.exitCode = undefined;
  }
}
