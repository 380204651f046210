import { invalid, isRecord } from '../messages/show.js';
import { type Declarations, option } from '../options/declarations.js';
import { type Described, defineFactory, type Factory, type Recipe, seedOption } from '../options/factory.js';
import type { ResolvedOptions } from '../options/resolve.js';
import { RandomStream, randomStream } from '../random/stream.js';
import { type Snapshot, writeSnapshot } from '../snapshots/format.js';
import { readMatchingState, readOwnSnapshot } from '../snapshots/match.js';
import type { Upgrade } from '../snapshots/upgrade.js';
import { checkMask, type Mask } from '../spaces/mask.js';
import { checkPoint, type PointLike } from '../spaces/point.js';
import type { Discrete, Space } from '../spaces/space.js';
import { copySpec, type Spec } from '../spaces/spec.js';
import type { ActOptions, Actor, Agent, Transition } from './agent.js';
import type { Chooser, Learner } from './learner.js';
import { type Step, toStep } from './step.js';

/** Every agent keeps some numbers for each action, and a snapshot can claim any number of actions. */
const MOST_ACTIONS = 2 ** 18;

function readSpec(owner: string, name: string, given: unknown): Spec {
  const spec = copySpec(owner, name, given);
  if (spec.action.kind === 'box' || spec.action.n <= MOST_ACTIONS) return spec;
  throw invalid(owner, 'the number of actions', `at most ${MOST_ACTIONS}`, spec.action.n);
}

const commonOptions = {
  spec: option.custom<Spec>({ type: 'spec', description: 'The spaces and facts of the task.', read: readSpec }),
  seed: seedOption,
  discount: option.number({ min: 0, max: 1, default: 0.99, description: 'The worth of a reward one step later (γ).' }),
};

type CommonOptions = typeof commonOptions;
export type AgentOptions<D extends Declarations> = CommonOptions & D;

/** What an agent's own methods are written with. `learner` is a function because `restore` replaces it. */
export interface AgentParts<L, A extends Space> {
  learner(): L;
  toStep(transition: Transition<A>): Step<A>;
  recipe(): Required<Recipe>;
  /** The snapshot of an agent with this id, whatever its options. */
  readSnapshot(bytes: Uint8Array): Snapshot;
  /** Changes options in place. `carry` fills the new learner from the old; if anything throws, nothing has changed. */
  reconfigure(changes: Readonly<Record<string, unknown>>, carry: (old: L, fresh: L) => void): void;
}

export interface AgentDefinition<D extends Declarations, L, Extra, A extends Space> extends Described<D> {
  learner(options: ResolvedOptions<AgentOptions<D>>, rng: RandomStream): L & Learner<A>;
  /** Methods beyond the common ones. */
  methods?(parts: AgentParts<L, A>): Extra;
  /** One for each released change in the options or the saved state, oldest first, so that old snapshots still open. */
  readonly upgrades?: readonly Upgrade[];
}

/** Checked options, and all that follows from them. */
interface SetUp<L, A extends Space> {
  readonly options: ResolvedOptions<CommonOptions>;
  readonly recipe: Required<Recipe>;
  makeLearner(rng: RandomStream): L & Learner<A>;
  with(changes: object): SetUp<L, A>;
}

/** Makes an agent's factory, adding the common options, seeding, checks of every input, and snapshots. */
export function defineAgent<D extends Declarations, L, Extra = unknown, A extends Space = Discrete>(
  definition: AgentDefinition<D, L, Extra, A>,
): Factory<AgentOptions<D>, Agent<A> & Extra> {
  const described = { ...definition, options: { ...commonOptions, ...definition.options } };
  const setUp = (options: ResolvedOptions<AgentOptions<D>>, recipe: Required<Recipe>): SetUp<L, A> => ({
    options: options as ResolvedOptions<CommonOptions>,
    recipe,
    makeLearner: (rng) => definition.learner(options, rng),
    with: (changes) =>
      (defineFactory('agent', described, setUp) as (given: object) => SetUp<L, A>)({ ...options, ...changes }),
  });
  const factory = defineFactory('agent', described, (options, recipe) => makeAgent(setUp(options, recipe), definition));
  return Object.assign(factory, { upgrades: definition.upgrades });
}

function makeAgent<L, Extra, A extends Space>(
  first: SetUp<L, A>,
  { id, methods, upgrades }: Pick<AgentDefinition<Declarations, L, Extra, A>, 'id' | 'methods' | 'upgrades'>,
): Agent<A> & Extra {
  let setUp = first;
  let { spec, discount } = setUp.options;
  let rng = randomStream(setUp.options.seed).fork('agent');
  let learner = setUp.makeLearner(rng);
  const identity = (): Omit<Snapshot, 'state'> => ({ kind: 'agent', ...setUp.recipe, revision: upgrades?.length });

  function checkedMask(observation: PointLike, given: ActOptions | undefined): Mask | undefined {
    checkPoint(id, 'observation', spec.observation, observation);
    if (given === undefined) return undefined;
    if (!isRecord(given as unknown)) throw invalid(id, 'the second argument', 'an object such as { mask }', given);
    if (given.mask !== undefined) checkMask(id, 'mask', spec.action, given.mask, true);
    return given.mask;
  }

  function actor(): Actor<A> {
    const stream = rng.fork('evaluation');
    let source = learner;
    let chooser = source.actor(stream);
    const current = (): Chooser<A> => {
      if (source !== learner) [source, chooser] = [learner, learner.actor(stream)];
      return chooser;
    };
    return {
      act: (observation, given) => current().act(observation, checkedMask(observation, given)),
      startEpisode: () => current().startEpisode(),
    };
  }

  const agent: Agent<A> = {
    spec,
    recipe: setUp.recipe,
    actor,
    act: (observation, given) => learner.act(observation, checkedMask(observation, given)),
    probabilities: (observation, given) => learner.probabilities(observation, checkedMask(observation, given)),
    startEpisode: () => learner.startEpisode(),
    learn(transition) {
      const step = toStep(id, spec, discount, transition);
      learner.learn(step);
      if (step.endsEpisode) learner.startEpisode();
    },
    values(observation) {
      checkPoint(id, 'observation', spec.observation, observation);
      return learner.values(observation);
    },
    snapshot: () => writeSnapshot({ ...identity(), state: { rng: rng.save(), learner: learner.save() } }),
    restore(bytes) {
      // Loading into a new learner leaves this one whole if the snapshot turns out to be faulty.
      const saved = readMatchingState(bytes, identity(), upgrades);
      const savedRng = RandomStream.load(saved.child('rng'));
      const savedLearner = setUp.makeLearner(savedRng);
      savedLearner.load(saved.child('learner'));
      [rng, learner] = [savedRng, savedLearner];
    },
  };
  const extra = methods?.({
    learner: () => learner,
    toStep: (transition) => toStep(id, spec, discount, transition),
    recipe: () => setUp.recipe,
    readSnapshot: (bytes) => readOwnSnapshot(bytes, identity(), upgrades),
    reconfigure(changes, carry) {
      const changed = setUp.with(changes);
      const fresh = changed.makeLearner(rng);
      carry(learner, fresh);
      [setUp, learner] = [changed, fresh];
      ({ spec, discount } = changed.options);
      Object.assign(agent, { spec, recipe: changed.recipe });
    },
  });
  return Object.assign(agent, extra);
}
