import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Figures } from '../table/row.js';
import { sizesAround } from './scaling.js';
import { IS_QUICK, scaled } from './timing.js';

export const MAIN: string = fileURLToPath(import.meta.resolve('@bayesgym/cli/dist/main.js'));
/** Makes the command end by telling the most memory that it had, its threads' included, in kB. */
const TELL_PEAK = "data:text/javascript,process.on('exit',()=>console.error('\\n'+process.resourceUsage().maxRSS))";

export interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

/** A folder to run commands in, which lasts as long as this process. */
export class Scratch {
  private readonly folder = mkdtempSync(join(tmpdir(), 'bayesgym-'));
  private results = 0;

  constructor() {
    process.on('exit', () => rmSync(this.folder, { recursive: true, force: true }));
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  /** From the start of `bayesgym` to its exit. */
  command(line: string): Cost {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, ['--import', TELL_PEAK, MAIN, ...line.split(' ')], {
      cwd: this.folder,
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    if (status !== 0) throw new Error(`exit code ${status}: ${stderr}`);
    return { seconds: (performance.now() - start) / 1000, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1000 };
  }

  /** Seconds for `bayesgym run`, into a new folder so that nothing is resumed. */
  run(flags: string): number {
    return this.command(`run ${flags} --out results-${this.results++}`).seconds;
  }

  /** Starts a server, and waits until it prints `ready`. The caller stops it. */
  async start(program: string, args: string[], ready: string): Promise<ChildProcess> {
    const child = spawn(program, args, { cwd: this.folder });
    await new Promise((resolve, reject) => {
      let said = '';
      const listen = (text: Buffer): void => {
        said += text;
        if (said.includes(ready)) resolve(undefined);
      };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', listen);
      child.on('error', reject).on('exit', () => reject(new Error(`it stopped early: ${said}`)));
    });
    return child;
  }
}

export async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}

export const quickest = (time: () => number): number => (IS_QUICK ? time() : Math.min(time(), time(), time()));

/** In seconds. */
export function costAtThreeSizes(usualSize: number, cost: (size: number) => Cost): Figures {
  const [small, usual, large] = sizesAround(scaled(usualSize)).map((size) => cost(size)) as [Cost, Cost, Cost];
  return {
    small: small.seconds,
    value: usual.seconds,
    large: large.seconds,
    growth: large.seconds / usual.seconds,
    megabytes: [usual.megabytes, large.megabytes],
  };
}
