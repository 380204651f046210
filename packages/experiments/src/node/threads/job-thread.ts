import { Worker } from 'node:worker_threads';
import type { Task } from '../executor.js';
import { toLine } from '../folder/journal.js';
import { type Children, endChildren } from './children.js';

const TICK_MS = 250;
/** Our own code is slow at worst, as in a large batch fit; only code from elsewhere is likely to hang. */
const STALL_SECONDS = { withModules: 60, without: 3600 };

interface Running {
  readonly task: Task;
  readonly resolve: (line: string) => void;
  /** Times are counted in ticks, so that a machine that slept has not used them up. */
  ticks: number;
  silentTicks: number;
  /** Until then the thread is starting, or loading modules. */
  hasBegun: boolean;
}

/** A thread that runs one job at a time, under a watchdog. A job that hangs or ends the thread fails alone. */
export class JobThread {
  isAlive = true;
  private readonly pulse = new Uint8Array(new SharedArrayBuffer(128));
  private readonly worker = new Worker(new URL('./entry.js', import.meta.url), {
    workerData: this.pulse,
    stdout: true,
  });
  private readonly watchdog = setInterval(() => this.watch(), TICK_MS);
  private children: Children[] = [];
  private running: Running | undefined;

  constructor() {
    // What a user's module prints must not mix with the results.
    this.worker.stdout.on('data', (text) => process.stderr.write(text));
    this.worker.on('message', (message: string | Children) => {
      if (typeof message === 'string') this.finish(message);
      else this.children.push(message);
    });
    this.worker.on('error', (error: unknown) => this.fail(error instanceof Error ? error.message : String(error)));
    this.worker.on('exit', (code) => this.fail(`its thread ended with exit code ${code}`));
  }

  run(task: Task): Promise<string> {
    return new Promise((resolve) => {
      this.running = { task, resolve, ticks: 0, silentTicks: 0, hasBegun: false };
      Atomics.store(this.pulse, 0, 0);
      this.worker.postMessage(task);
    });
  }

  /** A job that is under way never answers. */
  stop(): void {
    this.running = undefined;
    if (!this.isAlive) return;
    this.isAlive = false;
    clearInterval(this.watchdog);
    void this.worker.terminate();
    endChildren(this.children);
  }

  private watch(): void {
    const { running, pulse } = this;
    if (!running) return;
    const hasBeaten = Atomics.exchange(pulse, 0, 0) === 1;
    running.hasBegun ||= hasBeaten;
    running.silentTicks = hasBeaten ? 0 : running.silentTicks + 1;
    if (running.hasBegun) running.ticks++;

    const { modules, timeLimit = Number.POSITIVE_INFINITY } = running.task;
    const usual = modules.length > 0 ? STALL_SECONDS.withModules : STALL_SECONDS.without;
    const { stallLimit = usual } = running.task;
    const patience = running.hasBegun ? stallLimit : Math.max(stallLimit, usual);
    if ((running.ticks - 1) * TICK_MS >= timeLimit * 1000) {
      this.fail(`stopped at the time limit of ${timeLimit} s`);
    } else if (running.silentTicks * TICK_MS > patience * 1000) {
      this.fail(`hung: no step for ${patience} s; if one step can take so long, raise --stall-limit`);
    }
  }

  private finish(line: string): void {
    const { running } = this;
    this.running = undefined;
    // Once a process has been collected, its id may go to a stranger.
    this.children = this.children.filter((children) => 'list' in children);
    running?.resolve(line);
  }

  private fail(error: string): void {
    const { running } = this;
    this.stop();
    running?.resolve(toLine(running.task.cell, { seed: running.task.job.seed, error }));
  }
}
