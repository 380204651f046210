import { defineAgent, option, type RandomStream, type ResolvedOptions } from '@bayesgym/core';
import type { RowWriter } from '@bayesgym/planning';
import { MdpPosterior } from '../mdp-posterior/mdp-posterior.js';
import { type PriorOptions, priorOptions } from '../mdp-posterior/options.js';
import { KeptPlan, patience, plannedHorizon } from '../model-based/kept-plan.js';
import { ModelLearner } from '../model-based/model-learner.js';

const ID = 'beb';

/** Where no highest reward is declared, one far above those seen may exist. The hope of it fades as 1 / n₀². */
const UNSEEN_RANGES = 100;

/** The default bonus alone can leave an action untried for good. It gains a range of reward in this many visits. */
const NEGLECT_VISITS = 100;

const bonusOptions = {
  bonus: option.optional(
    option.number({
      min: 0,
      max: 1e140,
      description: 'The bonus b, in units of reward; a quarter of their range if left out.',
    }),
  ),
};

/** Greedy in the mean MDP, with b / (1 + n₀) added to each reward: n₀ is the pair's count, its prior's included. */
class BonusPlan extends KeptPlan {
  constructor(
    posterior: MdpPosterior,
    rng: RandomStream,
    options: PriorOptions & ResolvedOptions<typeof bonusOptions>,
  ) {
    const { rewards, actions } = posterior.experience;
    const unseenRanges = rewards.isBoundedAbove ? 0 : UNSEEN_RANGES;
    const writeRow: RowWriter = (pair, mdp, row) => {
      posterior.writeMean(pair, mdp, row);
      const count = 1 + options.concentration + rewards.count[pair]!;
      mdp.reward[row]! += (options.bonus ?? rewards.scale * (1 / 4 + unseenRanges / count)) / count;
      if (options.bonus !== undefined || rewards.count[pair]! > 0) return;
      for (let other = pair - (pair % actions), end = other + actions; other < end; other++) {
        mdp.reward[row]! += (rewards.scale * rewards.count[other]!) / NEGLECT_VISITS;
      }
    };
    super(posterior, rng, writeRow, { discount: options.discount, horizon: plannedHorizon(options.spec) });
  }

  protected hasExpired(): boolean {
    return this.age >= patience(this.experience) || (!this.outlook.hasHorizon && !this.mend(true));
  }

  override startEpisode(): void {
    this.isDue ||= this.outlook.hasHorizon;
  }

  protected override scoreUnmet(out: Float64Array): void {
    for (let action = 0; action < out.length; action++) out[action] = this.posterior.rewards.mean(action);
  }
}

/** Kolter & Ng (2009), "Near-Bayesian exploration in polynomial time". */
export const beb = defineAgent({
  id: ID,
  description: 'Bayesian exploration bonus: greedy in the mean MDP, with a bonus that falls as 1 / visits.',
  options: { ...bonusOptions, ...priorOptions },
  learner(options, rng) {
    const posterior = new MdpPosterior(ID, options);
    const strategy = (stream: RandomStream) => new BonusPlan(posterior, stream, options);
    return new ModelLearner({
      posterior,
      outlook: { discount: options.discount, horizon: plannedHorizon(options.spec) },
      rng,
      strategy,
    });
  },
});
