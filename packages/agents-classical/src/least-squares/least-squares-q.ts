import {
  type Behaviour,
  checkQuadraticMemory,
  discreteActions,
  type Encoder,
  Features,
  type PointLike,
  Samples,
  type Spec,
  type State,
  type StateReader,
  type Step,
  type ValueBounds,
  type ValueModel,
} from '@bayesgym/core';
import { blockStride } from '@bayesgym/linalg';
import { Lstdq } from './lstdq.js';
import { type Fit, type FitReport, fitReport, iteratePolicy, OUTCOMES } from './policy-iteration.js';

export interface LeastSquaresSettings {
  readonly spec: Spec;
  readonly encoder: Encoder;
  readonly ridge: number;
  readonly maxIterations: number;
  readonly maxSamples: number;
  readonly refitGrowth: number;
  readonly refitSteps: number;
  readonly refitIterations: number;
  readonly boundValues: boolean;
}

/** The system and its factors take 16 bytes per weight squared: 1.1 GB at this size. */
const MAX_WEIGHTS = 8192;

/** A batch beyond this size starts from the fit to a part of it, after which few of its next actions change. */
const LARGE_BATCH = 200_000;
const THINNING = 32;
const AMPLE_SAMPLES_PER_WEIGHT = 100;

const UNBOUNDED: ValueBounds = { low: Number.NEGATIVE_INFINITY, high: Number.POSITIVE_INFINITY };

/** Linear action values, fitted by LSPI to the stored samples. */
export class LeastSquaresQ implements ValueModel {
  lastFit: FitReport | undefined = undefined;
  protected readonly actions: readonly number[];
  private samples: Samples;
  private weights: Float64Array;
  private readonly features: Features;
  private readonly actionValues: Float64Array;
  private samplesSinceFit = 0;

  constructor(
    private readonly owner: string,
    protected readonly settings: LeastSquaresSettings,
  ) {
    const { spec, encoder } = settings;
    const { n: actions } = discreteActions(owner, spec);
    checkQuadraticMemory(owner, 'a linear system', encoder.size * actions, MAX_WEIGHTS);
    this.actions = Array.from({ length: actions }, (_, action) => action);
    this.actionValues = new Float64Array(actions);
    this.weights = new Float64Array(blockStride(encoder.size) * actions);
    this.features = new Features(encoder, spec.observation);
    this.samples = new Samples(spec.observation, actions, settings.maxSamples);
  }

  means(observation: PointLike): Float64Array {
    this.features.load(observation);
    return this.features.blockDots(this.weights, blockStride(this.settings.encoder.size), this.actionValues);
  }

  update(step: Step, behaviour: Behaviour): void {
    // Encoding now refuses bad features before they are stored; `act` needs the same ones anyway.
    this.features.load(step.observation);
    if (step.discount > 0) this.features.load(step.nextObservation);
    this.samples.add(this.sampleOf(step, behaviour));
    const waited = ++this.samplesSinceFit;
    const { refitGrowth, refitSteps, refitIterations, boundValues } = this.settings;
    if ((step.endsEpisode || waited >= refitSteps) && waited >= refitGrowth * this.samples.count) {
      const system = this.system(this.samples, boundValues ? this.samples.valueBounds() : UNBOUNDED);
      this.adopt(iteratePolicy(system, this.weights, refitIterations));
    }
  }

  /** Fits to the stored samples and all of `steps` together. If anything throws, nothing has changed. */
  fit(steps: Iterable<Step>): FitReport {
    const all = this.samples.copy(Number.POSITIVE_INFINITY);
    for (const step of steps) all.add(step);
    if (all.count === 0) throw new RangeError(`${this.owner}: there are no transitions to fit`);
    const report = this.adopt(this.solveBatch(all));
    this.samples = all.copy(this.settings.maxSamples);
    return report;
  }

  save(): State {
    const { weights, samplesSinceFit, lastFit } = this;
    const savedFit = lastFit && { outcome: OUTCOMES.indexOf(lastFit.outcome), iterations: lastFit.iterations };
    return { weights, samples: this.samples.save(), samplesSinceFit, lastFit: savedFit };
  }

  load(saved: StateReader): void {
    this.weights = saved.numbers('weights', this.weights.length);
    this.samples.load(saved.child('samples'));
    this.samplesSinceFit = saved.count('samplesSinceFit');
    if (!saved.has('lastFit')) return;
    const fit = saved.child('lastFit');
    this.lastFit = fitReport(OUTCOMES[fit.count('outcome', OUTCOMES.length - 1)]!, fit.count('iterations'));
  }

  /** What is stored of a step that is learned online. */
  protected sampleOf(step: Step, _behaviour: Behaviour): Step {
    return step;
  }

  private solveBatch(samples: Samples): Fit {
    const { maxIterations } = this.settings;
    const { weights } = this;
    if (samples.count <= LARGE_BATCH || maxIterations === 1) {
      return iteratePolicy(this.system(samples, UNBOUNDED), weights, maxIterations);
    }
    const part = samples.thinned(THINNING);
    const { weights: start, report } = this.solveBatch(part);
    // Policies that keep swinging on an ample part swing on the whole too, where each round costs far more.
    const isHopeless = !report.converged && part.count >= AMPLE_SAMPLES_PER_WEIGHT * weights.length;
    const doubt = isHopeless ? { changes: samples.count / 20, report } : undefined;
    return iteratePolicy(this.system(samples, UNBOUNDED), start, maxIterations, doubt);
  }

  private system(samples: Samples, bounds: ValueBounds): Lstdq {
    const { spec, encoder, ridge } = this.settings;
    return new Lstdq(samples, { space: spec.observation, actions: this.actions.length, encoder, ridge, bounds });
  }

  private adopt({ weights, report }: Fit): FitReport {
    this.weights = weights;
    this.lastFit = report;
    this.samplesSinceFit = 0;
    return { ...report };
  }
}
