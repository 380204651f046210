import { mkdir } from 'node:fs/promises';
import { type Agent, checkKeys, type PointLike, type Spec } from '@bayesgym/core';
import { FolderLock } from '@bayesgym/core/node';
import { type Cut, type DecideOptions, type Decider, decider } from '../deciding/decider.js';
import { type DeciderOptions, deciderOptions } from '../deciding/options.js';
import type { Decision, Receipt, Settled, Tally } from '../deciding/records.js';
import { type LogWriter, logWriter } from '../logs/log-writer.js';
import { DeciderFiles } from './decider-files.js';

export type OpenDeciderOptions = Omit<DeciderOptions, 'onChange' | 'onSettled'> & {
  /** Ships a new policy: the agent is kept as it is given, and only what was pending is taken from the folder. */
  readonly keepAgent?: boolean;
};

const KEYS = [...Object.keys(deciderOptions).filter((name) => !name.startsWith('on')), 'keepAgent'];

/** A decider that lives in a folder, and goes on from whatever is there. Settled decisions go to `log.jsonl` in it. */
export async function openDecider(folder: string, options: OpenDeciderOptions): Promise<DurableDecider> {
  checkKeys('openDecider', options, KEYS);
  const { keepAgent = false, ...settings } = options;
  const durable = new DurableDecider(settings);
  await durable.open(folder, keepAgent);
  return durable;
}

/** Each promise resolves only once what it reports is on disk. Calls that overlap share one flush. */
export class DurableDecider {
  readonly agent: Agent;
  private readonly decider: Decider;
  private files!: DeciderFiles;
  private lock!: FolderLock;
  /** Lines of the journal and of the log that are not yet written. */
  private changes: string[] = [];
  private rows: string[] = [];
  private writer: { readonly spec: Spec; readonly log: LogWriter } | undefined = undefined;
  /** The agent's spec in the latest snapshot; undefined to ask for a new one. */
  private savedSpec: Spec | undefined = undefined;
  /** The latest write, and the same while it has not begun. */
  private writing: Promise<void> = Promise.resolve();
  private waiting: Promise<void> | undefined = undefined;
  private closing: Promise<void> | undefined = undefined;
  private failure: Error | undefined = undefined;

  /** @internal */
  constructor(options: DeciderOptions) {
    this.decider = decider({
      ...options,
      onChange: (change) => this.changes.push(`${JSON.stringify(change)}\n`),
      onSettled: (row) => this.record(row),
    });
    this.agent = this.decider.agent;
  }

  /** @internal */
  async open(folder: string, keepAgent: boolean): Promise<void> {
    await mkdir(folder, { recursive: true });
    const lock = await FolderLock.take(folder);
    if (typeof lock === 'string')
      throw new Error(`openDecider: ${folder} is in use by a live process, which holds ${lock}`);
    this.lock = lock;
    try {
      this.files = await DeciderFiles.open(folder);
      await this.files.recover(this.decider, keepAgent);
      await this.checkpoint();
    } catch (error) {
      await this.release();
      throw error;
    }
  }

  decide(context: PointLike, options?: DecideOptions): Promise<Decision> {
    return this.durably(() => this.decider.decide(context, options));
  }

  reward(id: string, reward: number): Promise<Receipt> {
    return this.durably(() => this.decider.reward(id, reward));
  }

  endEpisode(episode: string, cut?: Cut): Promise<boolean> {
    return this.durably(() => this.decider.endEpisode(episode, cut));
  }

  tally(): Promise<Tally> {
    return this.durably(() => this.decider.tally());
  }

  /** Saves a snapshot now. Call it after changing the agent yourself, as by `forget` or `merge`. */
  checkpoint(): Promise<void> {
    return this.durably(() => {
      this.savedSpec = undefined;
    });
  }

  /** Saves a snapshot, and frees the folder. */
  close(): Promise<void> {
    this.closing ??= this.checkpoint().finally(() => this.release());
    return this.closing;
  }

  private async durably<Result>(call: () => Result): Promise<Result> {
    if (this.failure) throw this.failure;
    if (this.closing) throw new Error('openDecider: it has been closed');
    const result = call();
    if (!this.waiting) this.writing = this.waiting = this.writing.then(() => this.write());
    await this.waiting;
    return result;
  }

  private async write(): Promise<void> {
    const { changes, rows, files } = this;
    [this.changes, this.rows, this.waiting] = [[], [], undefined];
    // A journal cannot be replayed across a change of spec, such as a new action.
    const needsSnapshot = files.isJournalFull || this.savedSpec !== this.agent.spec;
    this.savedSpec = this.agent.spec;
    try {
      this.lock.check();
      await (needsSnapshot ? files.checkpoint(this.decider, rows) : files.append(changes, rows));
    } catch (cause) {
      // What is in memory is now ahead of what is on disk, so nothing more may be acknowledged.
      const { message } = cause as Error;
      this.failure = new Error(`openDecider: a write failed, so it must be opened again: ${message}`, { cause });
      throw this.failure;
    }
  }

  private record(row: Settled): void {
    const { spec } = this.agent;
    if (this.writer?.spec !== spec) {
      const log = logWriter({ spec, format: 'jsonl', extra: ['id', 'time'] }, (line) => this.rows.push(line));
      this.writer = { spec, log };
    }
    this.writer.log.write(row);
  }

  private async release(): Promise<void> {
    try {
      await this.files?.close();
    } finally {
      this.lock.release();
    }
  }
}
