import { createHash, randomUUID } from 'node:crypto';
import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const NAME = /^\.bayesgym-(?<machine>\w+)-(?<pid>\d+)-(?<birth>\d+)-\w+\.lock$/;
const RENEWAL_MS = 1000;
/** A process on another machine cannot be asked after, so it is dead once it has missed this many renewals. */
const MISSED_RENEWALS = 8;

/**
 * The right to write a folder. Each contender makes a file named after its process, and wins if no other live process
 * has one. A dead process's file is never taken over, so two that find it at once cannot both win.
 */
export class Lock {
  private readonly timer = setInterval(() => this.renew(), RENEWAL_MS).unref();

  /** An earlier run ended without releasing the folder, and may have left temporary files. */
  followsCrash = false;

  private constructor(private readonly path: string) {}

  /** Returns the lock, or the name of the file of the process that has it. */
  static async take(folder: string): Promise<Lock | string> {
    const own = `.bayesgym-${machine()}-${process.pid}-${birthOf('self') ?? 0}-${randomUUID().slice(0, 8)}.lock`;
    writeFileSync(join(folder, own), '');
    const lock = new Lock(join(folder, own));
    for (const other of readdirSync(folder).filter((name) => name !== own && NAME.test(name))) {
      if (await isAlive(folder, other)) {
        lock.release();
        return other;
      }
      rmSync(join(folder, other), { force: true });
      lock.followsCrash = true;
    }
    return lock;
  }

  /** Throws if another machine took this process for dead, as it would one that was suspended. */
  check(): void {
    if (!existsSync(this.path)) throw new Error('the result folder was removed, or another run has taken it over');
  }

  release(): void {
    clearInterval(this.timer);
    rmSync(this.path, { force: true });
  }

  private renew(): void {
    try {
      utimesSync(this.path, new Date(), new Date());
    } catch {
      // `check` tells of a lost lock before the next write.
    }
  }
}

async function isAlive(folder: string, name: string): Promise<boolean> {
  const holder = NAME.exec(name)!.groups!;
  if (holder.machine === machine()) return isRunning(holder.pid!, holder.birth!);
  const renewed = (): number | undefined => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
  const first = renewed();
  for (let missed = 0; missed < MISSED_RENEWALS && renewed() === first; missed++) await sleep(RENEWAL_MS);
  return ![first, undefined].includes(renewed());
}

function isRunning(pid: string, birth: string): boolean {
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
  return process.platform !== 'linux' || birthOf(pid) === birth;
}

/** On Linux, when a process started, which tells it from a later one with its id; undefined once it has ended. */
function birthOf(pid: string): string | undefined {
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
    return state === 'Z' ? undefined : fields[18];
  } catch {
    return undefined;
  }
}

/** Names the set of processes whose ids mean the same to us; each container has its own. */
function machine(): string {
  const container = existsSync('/proc/self/ns/pid') ? readlinkSync('/proc/self/ns/pid') : '';
  return createHash('sha256').update(`${hostname()} ${container}`).digest('hex').slice(0, 8);
}
