import { subscribe } from 'node:diagnostics_channel';
import { existsSync, readFileSync, readlinkSync } from 'node:fs';

/** A process that a thread started, or the file in which Linux lists them all. */
export type Children = { readonly pid: number } | { readonly list: string };

/** Call in a thread. One that waits for a process cannot be stopped, so its watchdog must know which to end first. */
export function reportChildren(report: (children: Children) => void): void {
  if (existsSync('/proc/thread-self/children')) report({ list: `/proc/${readlinkSync('/proc/thread-self')}/children` });
  else subscribe('bayesgym:python', (pid) => report({ pid: pid as number }));
}

export function endChildren(children: readonly Children[]): void {
  for (const pid of children.flatMap(pidsOf)) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  }
}

function pidsOf(children: Children): number[] {
  if ('pid' in children) return [children.pid];
  try {
    return readFileSync(children.list, 'utf8').match(/\d+/g)?.map(Number) ?? [];
  } catch {
    // The thread has ended.
    return [];
  }
}
