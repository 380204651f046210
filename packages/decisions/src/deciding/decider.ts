import {
  type Agent,
  checkKeys,
  checkMask,
  checkPoint,
  invalid,
  loadStream,
  type Mask,
  type PointLike,
  type RandomStream,
  randomStream,
  readMatchingState,
  resolveOptions,
  type Snapshot,
  writeSnapshot,
} from '@bayesgym/core';
import { randomName } from './ids.js';
import { Ledger } from './ledger.js';
import { type DeciderOptions, deciderOptions, OWNER, type Settings } from './options.js';
import type { Change, Decision, Receipt, Tally } from './records.js';
import { checkChoice } from './rows.js';
import { restoreAgent } from './saved-agent.js';

export interface DecideOptions {
  readonly mask?: Mask | undefined;
  /** Your name for the session that this decision is the next step of. Without one, its reward is all that follows. */
  readonly episode?: string | undefined;
}

/** Where an episode was cut short, though the task could have gone on. */
export interface Cut {
  readonly context?: PointLike | undefined;
  readonly mask?: Mask | undefined;
}

type Expiry = Pick<Settings, 'expireAfter' | 'maxPending' | 'missingReward'>;

const LONGEST_KEY = 1000;
const DECIDE_KEYS = ['mask', 'episode'];

/** Puts an agent to work where rewards come late, out of order, twice or never. */
export function decider(options: DeciderOptions): Decider {
  return new Decider(resolveOptions(OWNER, deciderOptions, options));
}

export class Decider {
  readonly agent: Agent;
  private ledger: Ledger;
  private rng: RandomStream;

  /** @internal */
  constructor(private readonly settings: Settings) {
    const { agent, seed, missingReward } = settings;
    this.agent = agent;
    if (missingReward !== undefined) this.checkReward('missingReward', missingReward);
    this.ledger = new Ledger(settings);
    this.rng = randomStream(seed ?? 0).fork(seed === undefined ? randomName() : 'decisions');
  }

  decide(context: PointLike, options: DecideOptions = {}): Decision {
    const { agent, ledger } = this;
    checkKeys('decide', options, DECIDE_KEYS);
    const { mask, episode } = options;
    this.checkPlace('decide', context, mask);
    if (episode !== undefined) checkKey('decide', episode);
    const time = this.advance();
    const probabilities = agent.probabilities(context, { mask });
    const values = agent.values(context);
    ledger.makeRoom();
    // Drawn here and not by `act`, so that the probability is the true one even where the agent only estimates it.
    const action = this.rng.choose(probabilities);
    const probability = Math.min(probabilities[action]!, 1);
    checkChoice('decide', ledger.actions, action, probability);
    const serial = ledger.ids.next;
    const id = ledger.ids.issue();
    ledger.add({ serial, time, action, probability, context, mask }, episode);
    this.settings.onChange?.({ type: 'decision', time, id, action, probability, episode, ...plain(context, mask) });
    return { id, action, probability, probabilities, estimated: probabilities.estimated === true, values };
  }

  /** The first reward for a decision stands. */
  reward(id: string, reward: number): Receipt {
    if (typeof id !== 'string') throw invalid('reward', 'the id', 'text', id);
    this.checkReward('the reward', reward);
    const time = this.advance();
    const receipt = this.ledger.reward(id, reward);
    if (receipt === 'accepted') this.settings.onChange?.({ type: 'reward', time, id, reward });
    return receipt;
  }

  /** Ends an episode as terminal, unless a `cut` is given. Its rewards may still come. False if no such is open. */
  endEpisode(episode: string, cut: Cut = {}): boolean {
    checkKey('endEpisode', episode);
    checkKeys('endEpisode', cut, ['context', 'mask']);
    const { context, mask } = cut;
    if ((context ?? mask) !== undefined) this.checkPlace('endEpisode', context!, mask);
    const change = {
      type: 'end',
      time: this.advance(),
      episode,
      ...(context !== undefined && plain(context, mask)),
    } as const;
    const wasOpen = this.end(change);
    if (wasOpen) this.settings.onChange?.(change);
    return wasOpen;
  }

  /** Lets the decisions that are due expire, as every other call does. */
  tally(): Tally {
    this.advance();
    return this.ledger.tally();
  }

  /** Makes a change again that `onChange` was given. They must come in order, from the first after the snapshot. */
  replay(change: Change): void {
    const { ledger } = this;
    const { type, time } = change;
    if (!Number.isFinite(time)) throw invalid('replay', 'time', 'a finite number', time);
    if (type === 'decision') {
      const { id, context, mask, action, probability, episode } = change;
      checkPoint('replay', 'the context', this.agent.spec.observation, context);
      checkChoice('replay', ledger.actions, action, probability);
      if (mask && mask.length > ledger.actions) throw invalid('replay', 'mask', `${ledger.actions} flags`, mask);
      const [serial, issue] = [ledger.ids.next, ledger.ids.reissuer(id)];
      ledger.advanceTo(time);
      ledger.makeRoom();
      issue();
      // The draw that chose it.
      this.rng.uniform();
      ledger.add({ serial, time, action, probability, context, mask }, episode);
    } else if (type === 'reward') {
      this.checkReward('the reward', change.reward);
      ledger.advanceTo(time);
      ledger.reward(change.id, change.reward);
    } else if (type === 'end') {
      ledger.advanceTo(time);
      this.end(change);
    } else throw invalid('replay', 'type', '"decision", "reward" or "end"', type);
  }

  /** The agent and all that is pending. */
  snapshot(): Uint8Array {
    const rng = this.settings.seed === undefined ? undefined : this.rng.save();
    const state = { agent: this.agent.snapshot(), actions: this.ledger.actions, ledger: this.ledger.save(), rng };
    return writeSnapshot({ ...this.identity(), state });
  }

  /** The decider's own options may have changed since. With `keepAgent`, only what was pending is restored. */
  restore(bytes: Uint8Array, options: { readonly keepAgent?: boolean } = {}): void {
    checkKeys('restore', options, ['keepAgent']);
    const saved = readMatchingState(bytes, this.identity());
    const ledger = new Ledger(this.settings);
    const actions = saved.count('actions');
    if (actions > ledger.actions) {
      throw new RangeError(`snapshot: spec.action.n is ${actions} in the snapshot but ${ledger.actions} in this agent`);
    }
    ledger.load(saved.child('ledger'));
    const rng = this.settings.seed !== undefined && saved.has('rng') ? loadStream(saved.child('rng')) : this.rng;
    if (!options.keepAgent) restoreAgent(this.agent, saved.bytes('agent'), actions < ledger.actions);
    [this.ledger, this.rng] = [ledger, rng];
  }

  /** @internal The options that settle what becomes of a decision. A journal is replayed under those of its time. */
  get expiry(): Expiry {
    const { expireAfter, maxPending, missingReward } = this.settings;
    return { expireAfter, maxPending, missingReward };
  }

  /** @internal */
  set expiry({ expireAfter, maxPending, missingReward }: Expiry) {
    const { agent } = this;
    const checked = resolveOptions(OWNER, deciderOptions, { agent, expireAfter, maxPending, missingReward });
    Object.assign(this.settings, { missingReward: undefined }, checked);
  }

  private identity(): Omit<Snapshot, 'state'> {
    return { kind: 'decisions', id: OWNER, options: { spec: { observation: this.agent.spec.observation } } };
  }

  private advance(): number {
    const time = (this.settings.now ?? Date.now)();
    if (!Number.isFinite(time)) throw invalid(OWNER, 'the result of now', 'a finite number', time);
    this.ledger.advanceTo(time);
    return time;
  }

  private end({ episode, context, mask }: Change & { type: 'end' }): boolean {
    const kept = typeof context === 'object' ? Float64Array.from(context) : context;
    return this.ledger.end(episode, { context: kept, mask: mask && Uint8Array.from(mask) });
  }

  private checkPlace(owner: string, context: PointLike, mask: Mask | undefined): void {
    const { observation, action } = this.agent.spec;
    checkPoint(owner, 'the context', observation, context);
    if (mask !== undefined) checkMask(owner, 'mask', action, mask, true);
  }

  private checkReward(name: string, reward: number): void {
    if (!Number.isFinite(reward)) throw invalid(OWNER, name, 'a finite number', reward);
    const [low = reward, high = reward] = this.agent.spec.rewardRange ?? [];
    if (reward < low || reward > high)
      throw invalid(OWNER, name, `from ${low} to ${high}, the spec's rewardRange`, reward);
  }
}

function checkKey(owner: string, episode: string): void {
  if (typeof episode === 'string' && episode.length > 0 && episode.length <= LONGEST_KEY) return;
  throw invalid(owner, 'episode', `text of 1 to ${LONGEST_KEY} characters`, episode);
}

function plain(context: PointLike, mask: Mask | undefined): { context: number | number[]; mask: number[] | undefined } {
  return {
    context: typeof context === 'number' ? context : Array.from(context),
    mask: mask && Array.from(mask, Number),
  };
}
