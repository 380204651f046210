import { discreteActions, invalid, type Mask, type PointLike, type State, type StateReader } from '@bayesgym/core';
import { type Ending, type Episode, Episodes } from './episodes.js';
import { Ids } from './ids.js';
import { OWNER, type Settings } from './options.js';
import { PendingTable } from './pending-table.js';
import type { Receipt, Settled, Tally } from './records.js';
import type { Pending } from './rows.js';

/** Keeps each decision until its outcome is known, and then teaches it to the agent, exactly once. */
export class Ledger {
  readonly ids = new Ids();
  private readonly table: PendingTable;
  private readonly episodes = new Episodes();
  private counts = { learned: 0, dropped: 0, refused: 0 };
  private lastRefusal: string | undefined = undefined;
  /** The serial number after that of the latest decision to expire. */
  private expiredBelow = 0;
  /** Whether the last step that the agent learned is known to have ended an episode. */
  private isBetweenEpisodes = false;

  constructor(private readonly settings: Settings) {
    this.table = new PendingTable(settings.agent.spec.observation, this.actions);
  }

  get actions(): number {
    return discreteActions(OWNER, this.settings.agent.spec).n;
  }

  tally(): Tally {
    return { pending: this.table.size, ...this.counts, lastRefusal: this.lastRefusal };
  }

  /** Every other change starts with this. */
  advanceTo(time: number): void {
    this.table.allowActions(this.actions);
    while (this.table.oldestTime + this.settings.expireAfter <= time) this.expireOldest();
  }

  makeRoom(): void {
    while (this.table.size >= this.settings.maxPending) this.expireOldest();
  }

  add(decision: Pending<PointLike, Mask>, episode: string | undefined): void {
    this.table.add(decision);
    if (episode !== undefined) this.learnFrom(this.episodes.add(episode, decision.serial), false);
  }

  reward(id: string, reward: number): Receipt {
    const serial = this.ids.serialOf(id);
    if (serial === undefined) return 'unknown';
    const decision = this.table.get(serial);
    if (!decision) return serial < this.expiredBelow ? 'expired' : 'duplicate';
    const step = this.episodes.step(serial);
    if (step && !step.isWaiting) return 'duplicate';
    if (step) {
      Object.assign(step, { isWaiting: false, reward });
      this.learnFrom(step.episode, false);
    } else {
      // If the agent refuses the reward, the caller is told and the decision still waits.
      const settled = this.settle(decision, reward);
      this.teach(settled);
      this.table.remove(serial);
      this.settings.onSettled?.(settled);
    }
    return 'accepted';
  }

  end(key: string, ending: Ending): boolean {
    const episode = this.episodes.openEpisode(key);
    if (!episode) return false;
    this.episodes.end(episode, ending);
    this.learnFrom(episode, false);
    return true;
  }

  save(): State {
    const { table, counts, lastRefusal, expiredBelow, isBetweenEpisodes } = this;
    const parts = { ids: this.ids.save(table.oldestSerial), table: table.save(), episodes: this.episodes.save() };
    return { ...parts, ...counts, lastRefusal, expiredBelow, isBetweenEpisodes };
  }

  load(saved: StateReader): void {
    const { ids, table } = this;
    ids.load(saved.child('ids'));
    table.load(saved.child('table'), ids.next);
    const isPending = (serial: number): boolean => table.get(serial) !== undefined;
    this.episodes.load(saved.children('episodes'), this.settings.agent.spec.observation, isPending);
    this.counts = { learned: saved.count('learned'), dropped: saved.count('dropped'), refused: saved.count('refused') };
    this.lastRefusal = saved.has('lastRefusal') ? saved.text('lastRefusal') : undefined;
    this.expiredBelow = saved.count('expiredBelow', ids.next);
    this.isBetweenEpisodes = saved.flag('isBetweenEpisodes');
    const { oldestSerial = 0 } = table;
    if (table.size > 0 && ids.serialOf(ids.idOf(oldestSerial)) === undefined) {
      throw invalid('snapshot', 'a pending decision', 'one that was issued', oldestSerial);
    }
  }

  private expireOldest(): void {
    const { missingReward } = this.settings;
    const serial = this.table.oldestSerial!;
    const step = this.episodes.step(serial);
    this.expiredBelow = serial + 1;
    if (step) {
      const { episode } = step;
      if (step.isWaiting) Object.assign(step, { isWaiting: false, reward: missingReward });
      if (!episode.ending && episode.steps.length === 1) this.episodes.end(episode, {});
      this.learnFrom(episode, true);
      return;
    }
    const settled = missingReward === undefined ? undefined : this.settle(this.table.get(serial)!, missingReward);
    this.table.remove(serial);
    this.teachLater([settled]);
  }

  private learnFrom(episode: Episode, mustGo: boolean): void {
    const steps = this.episodes.takeComplete(episode, mustGo);
    const settled = steps.map(({ serial, reward }, at): Settled | undefined => {
      if (reward === undefined) return undefined;
      const alone = { ...this.settle(this.table.get(serial)!, reward), episode: episode.key };
      const following = steps[at + 1] ?? episode.steps[0];
      const next: Ending & { action?: number } = following ? this.table.get(following.serial)! : episode.ending!;
      if (next.context === undefined) return alone;
      const nextMask = next.mask && new Uint8Array(this.actions).map((_, action) => next.mask![action] ?? 0);
      // Where the next step is not learned straight after, the agent is told of a cut, and values run on past it.
      const truncated = steps[at + 1]?.reward === undefined;
      return {
        ...alone,
        nextObservation: next.context,
        nextAction: next.action,
        nextMask,
        terminated: false,
        truncated,
      };
    });
    for (const { serial } of steps) this.table.remove(serial);
    this.teachLater(settled);
  }

  /** As the last step of an episode. */
  private settle({ serial, time, context, action, probability, mask }: Pending, reward: number): Settled {
    const id = this.ids.idOf(serial);
    return {
      id,
      time,
      observation: context,
      mask,
      action,
      probability,
      reward,
      nextObservation: context,
      terminated: true,
      truncated: false,
    };
  }

  private teach(step: Settled): void {
    const { agent } = this.settings;
    if (!this.isBetweenEpisodes) agent.startEpisode();
    agent.learn(step);
    this.isBetweenEpisodes = true;
    this.counts.learned++;
  }

  /** Teaches steps whose callers are long gone, so that one refusal cannot block everything behind it. */
  private teachLater(steps: readonly (Settled | undefined)[]): void {
    const learned: Settled[] = [];
    for (const step of steps) {
      try {
        if (step) this.teach(step);
        if (step) learned.push(step);
        else this.counts.dropped++;
      } catch (error) {
        this.counts.refused++;
        this.lastRefusal = (error as Error).message;
        this.isBetweenEpisodes = false;
      }
    }
    for (const step of learned) this.settings.onSettled?.(step);
  }
}
