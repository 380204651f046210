import {
  checkPoint,
  coordinate,
  discrete,
  Samples,
  type Space,
  type State,
  type StateReader,
  type Step,
} from '@bayesgym/core';
import type { Layout } from './joint-features.js';

/** Transitions, each with the target that the regression now holds for it. */
export class Replay {
  readonly samples: Samples;
  /** `width` numbers for each sample. */
  actions: number[] = [];
  targets: number[] = [];

  constructor(private readonly layout: Layout) {
    this.samples = new Samples(layout.space, layout.basis.choiceCount, Number.POSITIVE_INFINITY);
  }

  /** The target is for the caller to append. */
  add(step: Step<Space>): void {
    // The samples' own column for the action could not hold a point of a box, so it goes unread.
    this.samples.add(typeof step.action === 'number' ? (step as Step) : { ...(step as Step), action: 0 });
    for (let i = 0; i < this.layout.basis.width; i++) this.actions.push(coordinate(step.action, i));
  }

  /**
   * The newer half of the samples, and half of the rest: those of greatest `scarcity`. If that depends only on a
   * sample's observation and action, the choice adds no bias.
   */
  thinned(scarcity: (sample: number) => number): Replay {
    const { samples, actions } = this;
    const newer = Array.from({ length: samples.count }, (_, sample) => sample);
    const older = newer.splice(0, samples.count >> 1);
    const scores = older.map(scarcity);
    const scarcest = older.sort((a, b) => scores[a]! - scores[b]!).slice((older.length + 1) >> 1);
    const { width, choiceCount } = this.layout.basis;
    const copy = new Replay(this.layout);
    for (const sample of [...scarcest.sort((a, b) => a - b), ...newer]) {
      const observation = samples.observation(sample);
      copy.add({
        observation: typeof observation === 'number' ? observation : Array.from(observation),
        action: actions.slice(sample * width, (sample + 1) * width),
        reward: samples.reward(sample),
        discount: samples.discount(sample),
        nextObservation: samples.nextObservation(sample),
        nextAction: undefined,
        nextMask: Array.from({ length: choiceCount }, (_, action) => samples.allowsNext(sample, action)),
        endsEpisode: false,
      });
      copy.targets.push(this.targets[sample]!);
    }
    return copy;
  }

  save(): State {
    return {
      ...this.samples.save(),
      actions: Float64Array.from(this.actions),
      targets: Float64Array.from(this.targets),
    };
  }

  load(saved: StateReader, maxSamples: number): void {
    const { width, factors, choiceCount } = this.layout.basis;
    const count = saved.count('count', maxSamples);
    this.samples.load(saved);
    this.actions = Array.from(saved.numbers('actions', count * width));
    this.targets = Array.from(saved.numbers('targets', count));
    for (let sample = 0; sample < count; sample++) {
      checkPoint('snapshot', 'a stored observation', this.layout.space, this.samples.observation(sample));
      checkPoint('snapshot', 'a stored observation', this.layout.space, this.samples.nextObservation(sample));
      if (factors.length === 1) checkPoint('snapshot', 'a stored action', discrete(choiceCount), this.actions[sample]);
    }
  }
}
