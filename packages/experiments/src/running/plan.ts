import { type AnyFactory, option, show } from '@bayesgym/core';
import { sum } from 'd3-array';
import { catalogue } from '../catalogue.js';
import { type AgentEntry, type EnvEntry, type Experiment, labelOf, listedAs, seedsOn } from '../experiment.js';
import type { Job } from '../protocols/protocol.js';
import { findProtocol } from '../protocols/registry.js';
import { contendersOn } from '../sweeps/contenders.js';
import { checkSeedsApart, isRandomSearch, searchExperiment } from '../sweeps/search.js';
import { pointsOf, sweepSize, variantAt, variantsOf } from '../sweeps/variants.js';
import { type Cell, cellsOn, type Entrant, jobOf } from './cell.js';
import { blaming, Mistake } from './mistake.js';

export type { Cell };

export interface Plan {
  readonly experiment: Experiment;
  /** What its ids stand for. */
  readonly factories: readonly AnyFactory[];
  readonly cells: readonly Cell[];
  /** Cell by cell, and within a cell by seed. */
  readonly jobs: readonly Job[];
  /** There if the experiment is tuned. Run this, and then what `planWinners` gives: these cells only stand in. */
  readonly search?: Plan;
}

const MAX_JOBS = 1_000_000;
export const MAX_CELLS = 200_000;
/** No report could show the maps of more. */
const MOST_CELLS_WITH_MAPS = 100;

const count = option.integer({ min: 1, description: 'How many.' });
const seedNumber = option.integer({ min: 0, max: 2 ** 52, description: 'A seed.' });

/** Checks an experiment by making each of its environments and agents once, so that a mistake costs no waiting. */
export function planExperiment(experiment: Experiment, factories: readonly AnyFactory[] = catalogue): Plan {
  checkOutline(experiment);
  if (experiment.tuning && experiment.agents.some((agent) => agent.sweep)) return planTuning(experiment, factories);
  checkSize(experiment, factories, (agent) => sweepSize(agent.sweep));
  return planCells(experiment, factories, (_env, agent) => variantsOf(agent).map((variant) => ({ agent: variant })));
}

function planTuning(experiment: Experiment, factories: readonly AnyFactory[]): Plan {
  blaming({ key: 'tuning' }, () => checkSeedsApart(experiment));
  const { tuning } = experiment;
  checkSize(experiment, factories, () => 1);
  if (isRandomSearch(tuning)) {
    const sizeOf = ({ sweep }: AgentEntry): number => (sweep ? (tuning!.samples ?? 1) : 0);
    checkSize({ ...experiment, seeds: 1 }, factories, sizeOf);
  }
  const search = planExperiment(searchExperiment(experiment), factories);
  const firsts = new Map(search.experiment.agents.map((agent) => [labelOf(agent), pointsOf(agent.sweep!)[0]!]));
  const standIns = planCells(experiment, factories, (_env, { sweep, ...agent }, listed) => [
    { agent: sweep ? { ...agent, options: variantAt(agent, firsts.get(listed)!).options } : agent },
  ]);
  return { ...standIns, search };
}

/** What an agent, which the experiment knows as `listed`, becomes on an environment. */
type Expand = (env: EnvEntry, agent: AgentEntry, listed: string) => Entrant[];

export function planCells(experiment: Experiment, factories: readonly AnyFactory[], expand: Expand): Plan {
  const { id } = experiment;
  const envs = experiment.envs.flatMap((env) => blaming({ env: labelOf(env) }, () => variantsOf(env)));
  checkEntries(id, 'env', envs);
  const cells = envs.flatMap((env) => {
    const entrants = contendersOn(env, experiment, factories).flatMap((agent) =>
      blaming({ agent: listedAs(agent) }, () => expand(env, agent, listedAs(agent))),
    );
    checkEntries(
      id,
      'agent',
      entrants.map(({ agent }) => agent),
    );
    return cellsOn(experiment, env, entrants, factories);
  });
  if (cells.length === 0) throw new RangeError(`${id}: none of these agents is run on these environments`);
  const mapSeed = cells.length <= MOST_CELLS_WITH_MAPS ? experiment.firstSeed : undefined;
  const jobs = cells.flatMap((cell) => {
    const first = { ...jobOf(experiment, cell), mapSeed };
    return Array.from({ length: seedsOn(cell.env, experiment) }, (_, index) => ({
      ...first,
      seed: first.seed + index,
    }));
  });
  return { experiment, factories, cells, jobs };
}

function checkOutline(experiment: Experiment): void {
  const { id, envs, agents, evaluation, firstSeed } = experiment;
  seedNumber.read(id, 'firstSeed', firstSeed);
  count.read(id, 'seeds', experiment.seeds);
  for (const { seeds, episodes, steps } of [experiment, ...envs]) {
    for (const [name, value] of Object.entries({ seeds, episodes, steps })) {
      if (value !== undefined) count.read(id, name, value);
    }
  }
  if (envs.length === 0) throw new RangeError(`${id}: there is no environment to run`);
  if (agents.length === 0) throw new RangeError(`${id}: there is no agent to run`);
  checkEntries(id, 'env', envs);
  checkEntries(id, 'agent', agents);
  if (!evaluation) return;
  count.read(id, 'evaluation.every', evaluation.every);
  const protocol = findProtocol(experiment.protocol);
  if (!protocol.evaluates)
    throw new Mistake(`${protocol.id}: this protocol takes no evaluation`, { key: 'evaluation' });
}

/** Counts without expanding, and stops as soon as a limit is passed. */
function checkSize(
  experiment: Experiment,
  factories: readonly AnyFactory[],
  sizeOf: (agent: AgentEntry) => number,
): void {
  const { id, envs, agents, encoders } = experiment;
  const refuse = (what: string, limit: number, key: string): never => {
    throw new Mistake(`${id}: ${what} are past the limit of ${limit}`, { key });
  };
  const pairs = 'pairs of an agent and an environment';
  const listed = Math.max(envs.length, encoders?.length ?? 0) * agents.length;
  if (listed > MAX_JOBS) refuse(`${listed} ${pairs}`, MAX_CELLS, 'agents');
  let [cells, jobs] = [0, 0];
  for (const env of envs) {
    const sizes = contendersOn(env, experiment, factories).map((agent) =>
      blaming({ agent: listedAs(agent) }, () => sizeOf(agent)),
    );
    const own = blaming({ env: labelOf(env) }, () => sweepSize(env.sweep)) * Math.max(1, sum(sizes));
    cells += own;
    jobs += own * seedsOn(env, experiment);
    if (cells > MAX_CELLS) refuse(`${cells} ${pairs}`, MAX_CELLS, 'agents');
  }
  if (jobs > MAX_JOBS) refuse(`${jobs} runs`, MAX_JOBS, 'seeds');
}

function checkEntries(owner: string, kind: 'env' | 'agent', entries: readonly (EnvEntry | AgentEntry)[]): void {
  const labels = new Set<string>();
  for (const entry of entries) {
    const refuse = (name: string, fault: string): never => {
      const noun = kind === 'env' ? 'environment' : kind;
      throw new Mistake(`${owner}: the ${noun} ${show(name)} ${fault}`, { [kind]: listedAs(entry) });
    };
    if (labels.has(labelOf(entry))) refuse(labelOf(entry), 'is listed twice');
    labels.add(labelOf(entry));
    if (entry.options?.seed !== undefined) {
      refuse(entry.id, 'sets seed, which would give every run the same one; set the first seed instead');
    }
  }
}
