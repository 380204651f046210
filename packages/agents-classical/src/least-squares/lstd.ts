import {
  allows,
  type Behaviour,
  defineAgent,
  epsilonGreedy,
  PointCopy,
  type Step,
  type Transition,
  ValueLearner,
} from '@bayesgym/core';
import { cubicEncoderOption } from '@bayesgym/encoders';
import { pointEstimateExploration } from '../exploration-option.js';
import { checked, leastSquaresOptions } from './least-squares-agent.js';
import { LeastSquaresQ } from './least-squares-q.js';
import type { FitReport } from './policy-iteration.js';

const ID = 'lstd';

export interface EvaluationMethods {
  /** Fits to the stored samples and all of these together; afterwards the latest `maxSamples` are kept. */
  fit(transitions?: Iterable<Transition>): FitReport & {
    /** How many transitions could not be used, since nothing showed their next action. */
    leftOut: number;
  };
}

/** LSPI with nothing left to improve: each sample's next mask allows only the action that came next. */
class OnPolicyQ extends LeastSquaresQ {
  protected override sampleOf(step: Step, behaviour: Behaviour): Step {
    return step.discount > 0 ? this.followedBy(step, behaviour.nextAction(step)) : step;
  }

  /** Where a next action is not given, the next step shows it. A step with no way to tell it teaches nothing. */
  *inSequence(steps: Iterable<Step>, tally: { leftOut: number }): Iterable<Step> {
    const space = this.settings.spec.observation;
    const [from, to] = [new PointCopy(space), new PointCopy(space)];
    let waiting: Step | undefined;
    for (const step of steps) {
      if (waiting && to.equals(step.observation)) yield this.followedBy(waiting, step.action);
      else if (waiting) tally.leftOut++;
      waiting = undefined;
      const nextAction = step.nextAction ?? this.onlyAction(step);
      if (step.discount === 0) yield step;
      else if (nextAction !== undefined) yield this.followedBy(step, nextAction);
      else if (step.endsEpisode) tally.leftOut++;
      else {
        from.set(step.observation);
        to.set(step.nextObservation);
        waiting = { ...step, observation: from.point, nextObservation: to.point };
      }
    }
    if (waiting) tally.leftOut++;
  }

  private followedBy(step: Step, nextAction: number): Step {
    return { ...step, nextMask: this.actions.map((action) => action === nextAction) };
  }

  private onlyAction({ nextMask }: Step): number | undefined {
    const allowed = this.actions.filter((action) => allows(nextMask, action));
    return allowed.length === 1 ? allowed[0] : undefined;
  }
}

/**
 * The action values of the policy that made the data. Bradtke & Barto (1996), "Linear Least-Squares Algorithms for
 * Temporal Difference Learning".
 */
export const lstd = defineAgent({
  id: ID,
  description: 'Least-squares evaluation of the policy that is followed; left to itself, of the uniformly random one.',
  options: {
    encoder: cubicEncoderOption,
    exploration: pointEstimateExploration(epsilonGreedy({ epsilon: 1 })),
    ...leastSquaresOptions,
  },
  learner(options, rng) {
    const model = new OnPolicyQ(ID, { ...options, maxIterations: 1, refitIterations: 1, boundValues: false });
    return new ValueLearner({ ...options, model, rng });
  },
  methods: ({ learner, toStep }): EvaluationMethods => ({
    fit(transitions = []) {
      const { model } = learner();
      const tally = { leftOut: 0 };
      const report = model.fit(model.inSequence(checked(transitions, toStep), tally));
      return { ...report, ...tally };
    },
  }),
});
