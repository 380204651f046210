import { seedOption } from '../options/factory.js';
import { checkKeys } from '../options/keys.js';
import { RandomStream, randomStream } from '../random/stream.js';
import { type Snapshot, writeSnapshot } from '../snapshots/format.js';
import { readMatchingState } from '../snapshots/match.js';
import { type State, StateReader } from '../snapshots/state.js';
import { checkNumbers, checkOut, checkPoint, type Point, type PointLike } from '../spaces/point.js';
import { type Discrete, dimensions, type Space } from '../spaces/space.js';
import type { Spec } from '../spaces/spec.js';
import type { Dynamics } from './dynamics.js';
import type { Env, ResetOptions, ResetResult, StepResult } from './env.js';
import type { FiniteModel, HiddenModel } from './finite-model.js';

const PHASES = ['unstarted', 'running', 'terminated', 'truncated'] as const;

export function envStream(owner: string, seed: number): RandomStream {
  return randomStream(seedOption.read(owner, 'seed', seed)).fork('env');
}

export function copyStream(rng: RandomStream): RandomStream {
  return RandomStream.load(new StateReader(rng.save()));
}

/** What an environment shares with its forks and clones. */
interface Task<O extends Space, A extends Space> {
  readonly name: string;
  readonly spec: Spec<O, A>;
  readonly dynamics: Dynamics<A>;
  readonly settings: State | undefined;
  readonly model: FiniteModel | undefined;
  readonly hiddenModel: HiddenModel | undefined;
}

/** Runs dynamics one episode at a time. */
export class Simulation<O extends Space, A extends Space> implements Env<O, A> {
  readonly name: string;
  readonly spec: Spec<O, A>;
  readonly dynamics: Dynamics<A>;
  readonly model: FiniteModel | undefined;
  readonly hiddenModel: HiddenModel | undefined;
  readonly settings: State | undefined;
  readonly endless: boolean;
  private state: Float64Array;
  private spare: Float64Array;
  private readonly discreteObservation = new Float64Array(1);
  // Specs come in many shapes, which makes reading one slow; so what each step needs is kept here.
  private readonly actionSpace: Space;
  private readonly showsBox: boolean;
  private readonly observationSize: number;
  private readonly maxSteps: number;
  private readonly horizon: number;
  private steps = 0;
  private phase: (typeof PHASES)[number] = 'unstarted';

  constructor(
    private readonly task: Task<O, A>,
    private rng: RandomStream,
  ) {
    const { spec, dynamics } = task;
    this.name = task.name;
    this.spec = spec;
    this.dynamics = dynamics;
    this.model = task.model;
    this.hiddenModel = task.hiddenModel;
    this.settings = task.settings;
    this.endless = !dynamics.isTerminal && spec.maxSteps === undefined && spec.horizon === undefined;
    this.actionSpace = spec.action;
    this.showsBox = spec.observation.kind === 'box';
    this.observationSize = dimensions(spec.observation);
    this.state = new Float64Array(dynamics.stateSize ?? this.observationSize);
    this.spare = this.state.slice();
    this.maxSteps = spec.maxSteps ?? Number.POSITIVE_INFINITY;
    this.horizon = spec.horizon ?? Number.POSITIVE_INFINITY;
  }

  reset(options?: ResetOptions): ResetResult<O> {
    if (options !== undefined) checkKeys(`${this.name}.reset`, options, ['seed', 'state']);
    const start = options?.state === undefined ? undefined : this.checkedState(options.state);
    if (options?.seed !== undefined) this.rng = envStream(this.name, options.seed);
    if (start) this.state.set(start);
    else {
      // A loop is quicker than `fill` on so few numbers.
      for (let i = 0; i < this.state.length; i++) this.state[i] = 0;
      this.dynamics.initial(this.rng, this.state);
    }
    this.steps = 0;
    this.phase = 'running';
    return this.withMask({ observation: this.observe(undefined), info: this.info() });
  }

  step(action: PointLike<A>, out?: Float64Array): StepResult<O> {
    this.checkStep(action, out);
    const { dynamics, state, spare: next, rng } = this;
    for (let i = 0; i < state.length; i++) next[i] = state[i]!;
    dynamics.transition(state, action, rng, next);
    const reward = dynamics.reward(state, action, next, rng);
    const steps = this.steps + 1;
    const terminated = steps >= this.horizon || Boolean(dynamics.isTerminal?.(next));
    const truncated = steps >= this.maxSteps;
    this.state = next;
    this.spare = state;
    this.steps = steps;
    if (terminated || truncated) this.phase = terminated ? 'terminated' : 'truncated';
    return this.withMask({ observation: this.observe(out), reward, terminated, truncated, info: this.info() });
  }

  fork(label: string): Env<O, A> {
    return new Simulation(this.task, this.rng.fork(label));
  }

  forkStream(label: string): RandomStream {
    return this.rng.fork(label);
  }

  clone(): Env<O, A> {
    const copy = new Simulation(this.task, copyStream(this.rng));
    copy.state.set(this.state);
    copy.steps = this.steps;
    copy.phase = this.phase;
    return copy;
  }

  snapshot(): Uint8Array {
    const state = { state: this.state, steps: this.steps, phase: PHASES.indexOf(this.phase), rng: this.rng.save() };
    return writeSnapshot({ ...this.identity(), state });
  }

  restore(bytes: Uint8Array): void {
    const saved = readMatchingState(bytes, this.identity());
    Object.assign(this, {
      state: saved.numbers('state', this.state.length),
      steps: saved.count('steps'),
      phase: PHASES[saved.count('phase', PHASES.length - 1)],
      rng: RandomStream.load(saved.child('rng')),
    });
  }

  private identity(): Omit<Snapshot, 'state'> {
    return { kind: 'env', id: this.name, options: { ...this.settings, spec: this.spec } };
  }

  private info(): Record<string, unknown> {
    const { dynamics } = this;
    return dynamics.info ? dynamics.info(this.state) : {};
  }

  private checkedState(given: number | ArrayLike<number>): ArrayLike<number> {
    const numbers = typeof given === 'number' ? [given] : given;
    const state = this.dynamics.toState?.(numbers) ?? numbers;
    checkNumbers(this.name, 'state', this.state.length, state);
    const { observation } = this.spec;
    if (observation.kind === 'discrete' && !this.dynamics.observe)
      checkPoint(this.name, 'state', observation, state[0]);
    return state;
  }

  private checkStep(action: PointLike<A>, out: Float64Array | undefined): void {
    if (this.phase !== 'running') this.refuseStep();
    checkPoint(this.name, 'action', this.actionSpace, action);
    if (this.dynamics.isAllowed !== undefined) this.checkAllowed(action as number);
    checkOut(this.name, this.observationSize, out);
  }

  private refuseStep(): never {
    const { name, phase } = this;
    const cause = phase === 'unstarted' ? 'no episode has started' : `the episode has ended (${phase})`;
    throw new Error(`${name}: cannot step, because ${cause}; call reset first`);
  }

  private checkAllowed(action: number): void {
    if (this.dynamics.isAllowed!(this.state, action)) return;
    throw new RangeError(`${this.name}: action ${action} is not allowed by the current mask`);
  }

  private observe(given: Float64Array | undefined): Point<O> {
    const { state, dynamics, showsBox } = this;
    const out = showsBox ? (given ?? new Float64Array(this.observationSize)) : this.discreteObservation;
    if (dynamics.observe) dynamics.observe(state, out);
    else for (let i = 0; i < state.length; i++) out[i] = state[i]!;
    return (showsBox ? out : out[0]) as Point<O>;
  }

  private withMask<Result extends ResetResult<O>>(result: Result): Result {
    if (this.dynamics.isAllowed !== undefined) result.mask = this.mask();
    return result;
  }

  private mask(): Uint8Array {
    const { dynamics, state } = this;
    const mask = new Uint8Array((this.actionSpace as Discrete).n);
    for (let action = 0; action < mask.length; action++) mask[action] = dynamics.isAllowed!(state, action) ? 1 : 0;
    return mask;
  }
}
