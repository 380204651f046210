import { type FileHandle, open, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { saveFile } from '@bayesgym/core/node';
import type { Decider } from '../deciding/decider.js';

const NEWLINE = 10;
/** A journal may grow to this, or to the size of the snapshot, so that snapshots take a fixed share of the writing. */
const JOURNAL_BYTES = 4e6;

const stateName = (generation: number): string => `state-${generation}.bgym`;
const journalName = (generation: number): string => `journal-${generation}.jsonl`;

/**
 * A snapshot, the journal of the changes since, and the log of settled decisions. A journal's first line has the rules
 * of expiry, and the length that the log had then: recovery cuts the log back to it, and the replay writes the rest
 * again, so no row is repeated.
 */
export class DeciderFiles {
  private generation = 0;
  private journal: FileHandle | undefined = undefined;
  private journalRoom = 0;

  private constructor(
    private readonly folder: string,
    private readonly log: FileHandle,
  ) {}

  static async open(folder: string): Promise<DeciderFiles> {
    return new DeciderFiles(folder, await open(join(folder, 'log.jsonl'), 'a'));
  }

  get isJournalFull(): boolean {
    return this.journalRoom <= 0;
  }

  /** Brings a new decider to where the last one stopped. Nothing is written unless all of that succeeds. */
  async recover(decider: Decider, keepAgent: boolean): Promise<void> {
    const generations = (await readdir(this.folder)).map((name) => Number(/^state-(\d+)\.bgym$/.exec(name)?.[1] ?? 0));
    this.generation = Math.max(...generations);
    if (this.generation === 0) return;
    let place = stateName(this.generation);
    let logBytes: unknown;
    const { expiry } = decider;
    try {
      decider.restore(await readFile(join(this.folder, place)), { keepAgent });
      const journal = await readFile(join(this.folder, journalName(this.generation)));
      // A last line with no end was being written at a crash, so it was never acknowledged.
      for (let line = 1, from = 0, to = journal.indexOf(NEWLINE); to >= 0; line++) {
        place = `${journalName(this.generation)}:${line}`;
        const entry = JSON.parse(journal.toString('utf8', from, to));
        if (line === 1) [logBytes, decider.expiry] = [entry.logBytes, entry.expiry];
        else decider.replay(entry);
        from = to + 1;
        to = journal.indexOf(NEWLINE, from);
      }
    } catch (cause) {
      throw new RangeError(`openDecider: ${join(this.folder, place)}: ${(cause as Error).message}`, { cause });
    }
    decider.expiry = expiry;
    if (typeof logBytes === 'number' && (await this.log.stat()).size > logBytes) await this.log.truncate(logBytes);
  }

  /** Resolves once the changes are on disk. The rows need not be, as they follow from the changes. */
  async append(changes: readonly string[], rows: readonly string[]): Promise<void> {
    const text = changes.join('');
    this.journalRoom -= text.length;
    if (text) await this.journal!.appendFile(text);
    await Promise.all([text && this.journal!.datasync(), this.appendRows(rows)]);
  }

  /** Starts a new generation. It counts from the moment that its snapshot is in place, which comes last. */
  async checkpoint(decider: Decider, rows: readonly string[]): Promise<void> {
    const { folder, log } = this;
    const [snapshot, expiry] = [decider.snapshot(), decider.expiry];
    const generation = this.generation + 1;
    await this.appendRows(rows);
    await log.datasync();
    const logBytes = (await log.stat()).size;
    await saveFile(join(folder, journalName(generation)), `${JSON.stringify({ logBytes, expiry })}\n`);
    await saveFile(join(folder, stateName(generation)), snapshot);
    await this.journal?.close();
    this.journal = await open(join(folder, journalName(generation)), 'a');
    this.generation = generation;
    this.journalRoom = Math.max(JOURNAL_BYTES, snapshot.length);
    for (const name of await readdir(folder)) {
      const isOurs = /^(state-\d+\.bgym|journal-\d+\.jsonl|\.[0-9a-f-]{36}\.tmp)$/.test(name);
      if (isOurs && name !== stateName(generation) && name !== journalName(generation)) await rm(join(folder, name));
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.journal?.close(), this.log.close()]);
  }

  /** In batches, because a million decisions may expire at once, and a string holds only so much. */
  private async appendRows(rows: readonly string[]): Promise<void> {
    for (let at = 0; at < rows.length; at += 1000) await this.log.appendFile(rows.slice(at, at + 1000).join(''));
  }
}
