import { readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Those held by this process. Any other file with its id was left by an earlier process, as happens in containers. */
const held = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Keeps other processes of this machine out of a folder, and returns what lets them in again. Each writes its own file
 * before it looks for others, so two that start together cannot both go on. A dead process holds nothing.
 */
export function lockFolder(folder: string): () => void {
  const own = join(realpathSync(folder), `lock-${process.pid}`);
  if (held.has(own)) throw new Error(`openDecider: ${folder} is already open in this process`);
  writeFileSync(own, '');
  held.add(own);
  const unlock = (): void => {
    if (held.delete(own)) rmSync(own, { force: true });
  };
  for (const name of readdirSync(folder)) {
    const pid = Number(/^lock-([1-9]\d*)$/.exec(name)?.[1] ?? process.pid);
    if (pid === process.pid) continue;
    if (isRunning(pid)) {
      unlock();
      throw new Error(`openDecider: ${folder} is in use by process ${pid}; if that is something else, delete ${name}`);
    }
    rmSync(join(folder, name), { force: true });
  }
  return unlock;
}
