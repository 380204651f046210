import { allows, invalid, type Space, type State, type StateReader, type Step } from '@bayesgym/core';
import { loadSamples, type Sample, saveSamples } from '../world-model/transitions.js';
import { loadStarts, MAX_STARTS, saveStarts } from './evidence.js';
import type { PlannerSettings } from './settings.js';

/** Squares of larger numbers, added up, would overflow. */
const LARGEST = 1e100;
/** In an episode without end, a state counts as a start this often. */
const STEPS_PER_START = 1000;

/** The steps taken since the latest plan, and where episodes began. */
export class Journal {
  recent: Sample[] = [];
  starts: readonly Float64Array[] = [];
  private episodeSteps = 0;

  constructor(
    private readonly owner: string,
    private readonly settings: PlannerSettings,
  ) {}

  add(step: Step<Space>): Sample {
    const { actions, spec } = this.settings;
    const state = Float64Array.from(step.observation as ArrayLike<number>);
    const next = Float64Array.from(step.nextObservation as ArrayLike<number>);
    const { reward, action } = step;
    const isHuge = (value: number): boolean => Math.abs(value) > LARGEST;
    if (isHuge(reward) || state.some(isHuge) || next.some(isHuge)) {
      throw invalid(this.owner, 'rewards and observations', `at most ${LARGEST} in size`, [reward, ...state, ...next]);
    }
    if (this.episodeSteps++ % STEPS_PER_START === 0) this.starts = [state, ...this.starts].slice(0, MAX_STARTS);
    const isLast = step.endsEpisode && step.discount === 0;
    // At a horizon it is the clock that ends the episode, not the state.
    const isEnd = isLast && this.episodeSteps !== spec.horizon;
    let barred = 0;
    for (let each = 0; each < actions.count && !isLast; each++) if (!allows(step.nextMask, each)) barred |= 1 << each;
    const features = actions.featuresOf(action);
    const sample = { state, action: actions.nearest(action), features, reward, next, isEnd, barred };
    this.recent.push(sample);
    return sample;
  }

  startEpisode(): void {
    this.episodeSteps = 0;
  }

  save(): State {
    return { recent: saveSamples(this.recent), starts: saveStarts(this.starts), episodeSteps: this.episodeSteps };
  }

  load(saved: StateReader): void {
    const { space, actions, maxSamples } = this.settings;
    this.recent = loadSamples(saved.child('recent'), space.low.length, actions, maxSamples);
    this.starts = loadStarts(saved, space.low.length);
    this.episodeSteps = saved.count('episodeSteps');
    if (this.starts.length === 0 && this.episodeSteps + this.recent.length > 0) {
      throw new RangeError('snapshot: steps were taken, but no start is recorded');
    }
  }
}
