import { checkPoint, dimensions, invalid, type Point, type Space, type State, type StateReader } from '@bayesgym/core';

/** An episode that goes on is learned in pieces of this many steps. */
const PIECE = 256;

export interface EpisodeStep {
  readonly serial: number;
  readonly episode: Episode;
  /** Until its reward comes, or it expires. */
  isWaiting: boolean;
  reward: number | undefined;
}

/** With a context the episode was cut short there, and without one it was terminal. */
export interface Ending {
  readonly context?: Point | undefined;
  readonly mask?: Uint8Array | undefined;
}

export interface Episode {
  readonly key: string;
  /** Those not yet learned, in order. */
  steps: EpisodeStep[];
  ending?: Ending;
}

/** Holds the steps of each episode apart, until they can be learned one after another. */
export class Episodes {
  /** Those that have not ended. After that, a key may be used again. */
  private readonly open = new Map<string, Episode>();
  private readonly steps = new Map<number, EpisodeStep>();

  openEpisode(key: string): Episode | undefined {
    return this.open.get(key);
  }

  step(serial: number): EpisodeStep | undefined {
    return this.steps.get(serial);
  }

  add(key: string, serial: number): Episode {
    const episode = this.open.get(key) ?? { key, steps: [] };
    this.open.set(key, episode);
    this.append({ serial, episode, isWaiting: true, reward: undefined });
    return episode;
  }

  end(episode: Episode, ending: Ending): void {
    episode.ending = ending;
    this.open.delete(episode.key);
  }

  /**
   * Takes the first steps of which both the reward and the sequel are known, if they are the whole episode or a piece,
   * or if the first `mustGo`.
   */
  takeComplete({ steps, ending }: Episode, mustGo: boolean): EpisodeStep[] {
    const followed = ending ? steps.length : steps.length - 1;
    let complete = 0;
    while (complete < followed && !steps[complete]!.isWaiting) complete++;
    if (!(mustGo || complete === steps.length || complete >= PIECE)) return [];
    const taken = steps.splice(0, complete);
    for (const { serial } of taken) this.steps.delete(serial);
    return taken;
  }

  save(): State[] {
    const episodes = new Set(Array.from(this.steps.values(), ({ episode }) => episode));
    return Array.from(episodes, ({ key, steps, ending }) => ({
      key,
      steps: steps.map(({ serial, isWaiting, reward }) => ({ serial, isWaiting, reward })),
      ending: ending && {
        context: typeof ending.context === 'number' ? Float64Array.of(ending.context) : ending.context,
        mask: ending.mask,
      },
    }));
  }

  load(saved: readonly StateReader[], space: Space, isPending: (serial: number) => boolean): void {
    for (const entry of saved) {
      const episode: Episode = { key: entry.text('key'), steps: [] };
      for (const step of entry.children('steps')) {
        const serial = step.count('serial');
        if (!isPending(serial) || this.steps.has(serial) || serial < (episode.steps.at(-1)?.serial ?? 0)) {
          throw invalid('snapshot', 'a step of an episode', 'a pending decision, in order', serial);
        }
        const reward = step.has('reward') ? step.number('reward') : undefined;
        this.append({ serial, episode, isWaiting: step.flag('isWaiting'), reward });
      }
      if (entry.has('ending')) episode.ending = loadEnding(entry.child('ending'), space);
      else this.open.set(episode.key, episode);
    }
  }

  private append(step: EpisodeStep): void {
    const { episode } = step;
    // A first push would reserve room for many steps, which counts when a million episodes are open.
    if (episode.steps.length === 0) episode.steps = [step];
    else episode.steps.push(step);
    this.steps.set(step.serial, step);
  }
}

function loadEnding(saved: StateReader, space: Space): Ending {
  if (!saved.has('context')) return {};
  const numbers = saved.numbers('context', dimensions(space));
  const context = space.kind === 'box' ? numbers : numbers[0]!;
  checkPoint('snapshot', "an episode's last context", space, context);
  return { context, mask: saved.has('mask') ? Uint8Array.from(saved.bytes('mask')) : undefined };
}
