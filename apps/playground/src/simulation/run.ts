import { LONGEST_EPISODE, type Point, type ResetResult } from '@bayesgym/core';
import type { Pair } from '@bayesgym/experiments';
import type { LaneFacts } from './messages.js';

/** The calls of `train`, in its order, but one at a time, and resting between a choice and its outcome. */
export class Run {
  episode = 0;
  steps = 0;
  total = 0;
  /** Undefined between episodes. */
  pending: (ResetResult & { readonly action: Point }) | undefined;
  readonly newScores: number[] = [];
  private episodeSteps = 0;
  private score = 0;

  constructor(
    private readonly pair: Pick<Pair, 'env' | 'agent'>,
    private readonly facts: Pick<LaneFacts, 'length' | 'stepsPerScore'>,
  ) {}

  get isDone(): boolean {
    const { episodes, steps } = this.facts.length;
    return !this.pending && (this.episode === episodes || this.steps === steps);
  }

  /** Starts an episode, or takes the pending action. */
  tick(): void {
    const { env, agent } = this.pair;
    if (!this.pending) {
      const start = env.reset();
      agent.startEpisode();
      this.episode++;
      this.episodeSteps = 0;
      this.choose(start);
      return;
    }
    const { observation, action } = this.pending;
    const result = env.step(action);
    const { observation: nextObservation, reward, terminated, truncated, mask: nextMask } = result;
    agent.learn({ observation, action: action as number, reward, nextObservation, terminated, truncated, nextMask });
    this.steps++;
    this.episodeSteps++;
    const isOver = terminated || truncated || this.isCutShort();
    this.addReward(reward, isOver);
    if (isOver) this.pending = undefined;
    else this.choose(result);
  }

  private choose({ observation, mask, info }: ResetResult): void {
    this.pending = { observation, mask, info, action: this.pair.agent.act(observation, mask && { mask }) };
  }

  private isCutShort(): boolean {
    const { maxSteps, horizon } = this.pair.env.spec;
    const { steps } = this.facts.length;
    return (
      this.steps === steps || ((maxSteps ?? horizon ?? steps) === undefined && this.episodeSteps === LONGEST_EPISODE)
    );
  }

  private addReward(reward: number, isOver: boolean): void {
    const { stepsPerScore } = this.facts;
    this.total += reward;
    this.score += reward;
    if (stepsPerScore ? this.steps % stepsPerScore !== 0 : !isOver) return;
    this.newScores.push(this.score / (stepsPerScore ?? 1));
    this.score = 0;
  }
}
