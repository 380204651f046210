import { GaussianMarginals, vpi } from '@bayesgym/agents-bayesian';
import {
  type Agent,
  defineAgent,
  discreteActions,
  type Encoder,
  type PointLike,
  type Spec,
  ValueLearner,
  type ValueModel,
} from '@bayesgym/core';
import { Matrix } from 'ml-matrix';

/** GPPAPI as one would write it on ml-matrix. All but the linear algebra is shared with the real agent. */
export function mlMatrixGppapi(spec: Spec, encoder: Encoder, seed: number): Agent {
  const factory = defineAgent({
    id: 'ml-matrix-gppapi',
    description: 'A baseline for timing.',
    options: {},
    learner: (_options, rng) =>
      new ValueLearner({ spec, model: mlMatrixModel(spec, encoder), exploration: vpi(), rng }),
  });
  return factory({ spec, seed });
}

function mlMatrixModel(spec: Spec, encoder: Encoder): ValueModel<'marginals'> {
  const { size } = encoder;
  const { n: actions } = discreteActions('ml-matrix-gppapi', spec);
  const weights = Matrix.zeros(actions * size, 1);
  const covariance = Matrix.eye(actions * size);
  const features = (observation: PointLike): Matrix => Matrix.columnVector(Array.from(encoder.encode(observation)));
  const inBlock = (phi: Matrix, action: number): Matrix =>
    Matrix.zeros(actions * size, 1).setSubMatrix(phi, action * size, 0);
  const meansOf = (phi: Matrix): Float64Array =>
    new Float64Array(actions).map((_, action) => inBlock(phi, action).dot(weights));
  return {
    means: (observation) => meansOf(features(observation)),
    marginals(observation) {
      const phi = features(observation);
      const sds = new Float64Array(actions).map((_, action) => {
        const [first, last] = [action * size, (action + 1) * size - 1];
        return Math.sqrt(Math.max(phi.dot(covariance.subMatrix(first, last, first, last).mmul(phi)), 0));
      });
      return new GaussianMarginals(meansOf(phi), (action) => sds[action]!);
    },
    update(step, behaviour) {
      const d = inBlock(features(step.observation), step.action);
      if (step.discount > 0)
        d.sub(inBlock(features(step.nextObservation), behaviour.nextAction(step)).mul(step.discount));
      const gain = covariance.mmul(d);
      const variance = 1 + d.dot(gain);
      weights.add(Matrix.mul(gain, (step.reward - d.dot(weights)) / variance));
      covariance.sub(gain.mmul(gain.transpose().div(variance)));
    },
    save: () => ({ weights: weights.to1DArray(), covariance: covariance.to1DArray() }),
    load(): void {
      throw new Error('ml-matrix-gppapi: this baseline cannot be restored');
    },
  };
}
