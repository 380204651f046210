import type { Setup } from '../setup/setup.js';
import type { Answer, Frame, LaneFacts, Request } from './messages.js';

export interface LaneState {
  readonly facts: LaneFacts;
  readonly frame: Frame;
  /** Grows in place. */
  readonly scores: number[];
}

export interface Progress {
  /** Empty until the agents are made. */
  readonly lanes: readonly LaneState[];
  readonly error?: string;
}

/** A tab that was hidden does not race to catch up. */
const LONGEST_GAP_SECONDS = 0.1;

/** Paces one run in a worker of its own. Only the number of steps depends on time, never what happens in them. */
export class Driver {
  /** Steps a second; 0 pauses. */
  rate = 0;
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private lanes: readonly LaneState[] = [];
  private isWaiting = false;
  private askedTicks = 0;
  private dueTicks = 0;
  private lastTime = performance.now();
  private animation = 0;

  constructor(
    setup: Setup,
    private readonly onProgress: (progress: Progress) => void,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => this.receive(data);
    this.worker.onerror = ({ message }) => this.receive({ error: message ?? 'the agents could not be started' });
    this.send({ setup });
    this.pace();
  }

  step(): void {
    this.askedTicks++;
  }

  stop(): void {
    this.worker.terminate();
    cancelAnimationFrame(this.animation);
  }

  private pace(): void {
    this.animation = requestAnimationFrame(() => this.pace());
    const now = performance.now();
    const seconds = Math.min((now - this.lastTime) / 1000, LONGEST_GAP_SECONDS);
    this.lastTime = now;
    // More than this would go on being played after the speed has changed.
    this.dueTicks = Math.min(
      this.dueTicks + (seconds && seconds * this.rate),
      Math.ceil(this.rate * LONGEST_GAP_SECONDS),
    );
    if (this.isWaiting) return;
    const frames = this.lanes.map(({ frame }) => frame);
    const ticks = frames.every(({ isDone }) => isDone) ? 0 : Math.min(this.askedTicks, 1) + Math.floor(this.dueTicks);
    if (ticks === 0 && frames.every(({ areMapsFresh }) => areMapsFresh)) return;
    // One at a time, since the worker may cut a batch short.
    this.askedTicks = Math.max(this.askedTicks - 1, 0);
    this.dueTicks = this.dueTicks % 1 || 0;
    this.send({ ticks });
  }

  private send(request: Request): void {
    this.isWaiting = true;
    this.worker.postMessage(request);
  }

  private receive(answer: Answer): void {
    this.isWaiting = false;
    if ('error' in answer) this.stop();
    else {
      this.lanes = answer.frames.map((frame, side) => {
        const { facts, scores } = this.lanes[side] ?? { facts: answer.facts![side]!, scores: [] as number[] };
        scores.push(...frame.newScores);
        return { facts, frame, scores };
      });
    }
    this.onProgress({ lanes: this.lanes, error: 'error' in answer ? answer.error : undefined });
  }
}
