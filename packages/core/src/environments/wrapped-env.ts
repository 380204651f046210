import { RandomStream, randomStream } from '../random/stream.js';
import { type Snapshot, writeSnapshot } from '../snapshots/format.js';
import { readMatchingState } from '../snapshots/match.js';
import type { State } from '../snapshots/state.js';
import { checkOut, checkPoint, type Point, type PointLike } from '../spaces/point.js';
import { dimensions, type Space } from '../spaces/space.js';
import type { Spec } from '../spaces/spec.js';
import type { Env, ResetOptions, ResetResult, StepResult } from './env.js';
import type { FiniteModel, HiddenModel } from './finite-model.js';
import { copyStream } from './simulation.js';

/** What a wrapper keeps of the episode so far, as a few numbers. It sees the inner environment's observations. */
export interface Memory {
  readonly size: number;
  /** Writes all of `numbers`. */
  start(numbers: Float64Array, observation: Point): void;
  advance(numbers: Float64Array, action: PointLike, result: StepResult): void;
}

/** What a wrapper changes, as pure functions. Whatever is left out passes through. */
export interface Changes {
  /** The fields of the spec that differ. One set to `undefined` is no longer declared. */
  readonly spec: Partial<Spec>;
  /** The exact rules once changed, if they are still known. */
  readonly model?: FiniteModel;
  readonly hiddenModel?: HiddenModel;
  readonly memory?: Memory;
  /** The values of options that were left to follow from the task, for the record. */
  readonly resolved?: State;
  /** Writes the inner environment's action; a discrete one goes into `out[0]`. */
  action?(action: PointLike, out: Float64Array): void;
  /** Writes what the agent sees; a discrete observation goes into `out[0]`. */
  observe?(observation: Point, rng: RandomStream, out: Float64Array, remembered: Float64Array): void;
  reward?(reward: number, rng: RandomStream): number;
}

/** What a wrapped environment shares with its forks and clones. */
interface Wrapping extends Changes {
  readonly id: string;
  readonly settings: State;
  readonly spec: Spec;
}

/** An environment seen through a wrapper. Stepping it steps the inner one. */
export class WrappedEnv implements Env {
  readonly name: string;
  readonly spec: Spec;
  readonly model: FiniteModel | undefined;
  readonly hiddenModel: HiddenModel | undefined;
  /** This wrapper's resolved options, and its spec. */
  readonly settings: State;
  readonly endless: boolean | undefined;
  private readonly observationSize: number;
  private readonly innerAction: Float64Array;
  private readonly innerObservation: Float64Array | undefined;
  private readonly discreteObservation = new Float64Array(1);
  private readonly remembered: Float64Array;
  private rng: RandomStream;

  constructor(
    private readonly inner: Env,
    private readonly wrapping: Wrapping,
  ) {
    const { observation, action } = inner.spec;
    this.name = `${wrapping.id}(${inner.name})`;
    this.spec = wrapping.spec;
    this.model = wrapping.model;
    this.hiddenModel = wrapping.hiddenModel;
    this.remembered = new Float64Array(wrapping.memory?.size ?? 0);
    this.settings = wrapping.settings;
    this.endless = inner.endless;
    this.observationSize = dimensions(this.spec.observation);
    this.innerAction = new Float64Array(dimensions(action));
    this.innerObservation = observation.kind === 'box' ? new Float64Array(dimensions(observation)) : undefined;
    this.rng = this.newStream(0);
  }

  reset(options?: ResetOptions): ResetResult {
    const result = this.inner.reset(options);
    if (options?.seed !== undefined) this.rng = this.newStream(options.seed);
    this.wrapping.memory?.start(this.remembered, result.observation);
    result.observation = this.observe(result.observation, undefined);
    return result;
  }

  step(action: PointLike, out?: Float64Array): StepResult {
    const { wrapping } = this;
    checkOut(this.name, this.observationSize, out);
    const result = this.inner.step(this.translate(action), wrapping.observe ? this.innerObservation : out);
    wrapping.memory?.advance(this.remembered, action, result);
    result.observation = this.observe(result.observation, out);
    if (wrapping.reward) result.reward = wrapping.reward(result.reward, this.rng);
    return result;
  }

  fork(label: string): Env {
    const copy = new WrappedEnv(this.inner.fork(label), this.wrapping);
    copy.rng = this.rng.fork(label);
    return copy;
  }

  forkStream(label: string): RandomStream {
    return this.rng.fork(label);
  }

  clone(): Env {
    const copy = new WrappedEnv(this.inner.clone(), this.wrapping);
    copy.rng = copyStream(this.rng);
    copy.remembered.set(this.remembered);
    return copy;
  }

  snapshot(): Uint8Array {
    const remembered = this.wrapping.memory && this.remembered;
    const state = { inner: this.inner.snapshot(), rng: this.rng.save(), remembered };
    return writeSnapshot({ ...this.identity(), state });
  }

  restore(bytes: Uint8Array): void {
    const saved = readMatchingState(bytes, this.identity());
    const rng = RandomStream.load(saved.child('rng'));
    const remembered = this.wrapping.memory ? saved.numbers('remembered', this.remembered.length) : [];
    this.inner.restore(saved.bytes('inner'));
    this.remembered.set(remembered);
    this.rng = rng;
  }

  close(): void {
    this.inner.close?.();
  }

  private identity(): Omit<Snapshot, 'state'> {
    return { kind: 'env', id: this.name, options: this.wrapping.settings };
  }

  /** The inner environment's seed fixes the wrapper's draws too, and no draw is taken from its stream. */
  private newStream(seed: number): RandomStream {
    return this.inner.forkStream?.(this.name) ?? randomStream(seed).fork(this.name);
  }

  private translate(action: PointLike): PointLike {
    const { wrapping, innerAction } = this;
    if (!wrapping.action) return action;
    checkPoint(this.name, 'action', this.spec.action, action);
    wrapping.action(action, innerAction);
    return asPoint(this.inner.spec.action, innerAction);
  }

  private observe(inner: Point, given: Float64Array | undefined): Point {
    const { wrapping } = this;
    if (!wrapping.observe) return inner;
    const space = this.spec.observation;
    const out = space.kind === 'box' ? (given ?? new Float64Array(this.observationSize)) : this.discreteObservation;
    wrapping.observe(inner, this.rng, out, this.remembered);
    return asPoint(space, out);
  }
}

function asPoint(space: Space, numbers: Float64Array): Point {
  return space.kind === 'box' ? numbers : numbers[0]!;
}
