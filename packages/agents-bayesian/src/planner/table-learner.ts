import { type Learner, type RandomStream, resolveOptions, type Spec } from '@bayesgym/core';
import { psrl } from '../agents/psrl.js';
import { MdpPosterior } from '../mdp-posterior/mdp-posterior.js';
import { ModelLearner } from '../model-based/model-learner.js';
import { EpisodicSchedule, IntervalSchedule } from '../model-based/schedules.js';

/** Numbered states have no geometry to learn, and their exact posterior is a table: `psrl`, at its defaults. */
export function tableLearner(owner: string, spec: Spec, discount: number, rng: RandomStream): Learner {
  const options = resolveOptions(owner, psrl.options, { spec, discount });
  const posterior = new MdpPosterior(owner, options);
  const outlook = { discount, horizon: options.schedule === 'episodic' ? spec.horizon : undefined };
  const Schedule = outlook.horizon === undefined ? IntervalSchedule : EpisodicSchedule;
  const strategy = (stream: RandomStream) =>
    new Schedule(posterior, stream, { ...outlook, optimism: options.optimism });
  return new ModelLearner({ posterior, outlook, rng, strategy });
}
