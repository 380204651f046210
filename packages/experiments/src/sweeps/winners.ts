import { type State, show } from '@bayesgym/core';
import { type AgentEntry, type EnvEntry, labelOf } from '../experiment.js';
import { settingsInWords } from '../recipe-words.js';
import { type Plan, planCells } from '../running/plan.js';
import type { Summary } from '../statistics/summary.js';
import { goalOf } from './search.js';
import { pointsOf, variantAt } from './variants.js';

/**
 * The second phase of tuning: each agent with its best candidate on each environment, on the seeds to report. A
 * candidate with a failed run cannot win, and of equally good ones the first does.
 */
export function planWinners({ experiment, factories, search }: Plan, searched: Summary): Plan {
  if (!search) throw new RangeError(`${experiment.id}: has no tuning, so there are no winners to plan`);
  const { metric, sign } = goalOf(experiment.tuning!);
  const { seeds, firstSeed, agents } = search.experiment;
  const sweeps = new Map(agents.map((agent) => [labelOf(agent), agent.sweep!]));
  const key = (env: string, agent: string): string => JSON.stringify([env, agent]);
  const cells = new Map(searched.cells.map((cell) => [key(cell.env, cell.agent), cell]));

  function choose(env: EnvEntry, agent: AgentEntry, listed: string): { point: State; candidates: number } {
    const tried = pointsOf(sweeps.get(listed)!).map((point) => ({
      point,
      cell: cells.get(key(labelOf(env), labelOf(variantAt(agent, point)))),
    }));
    const sound = tried.filter(({ cell }) => cell?.failures.length === 0);
    const pair = `${labelOf(agent)} on ${labelOf(env)}`;
    if (sound.length === 0) {
      const cause = tried[0]!.cell?.failures[0]?.error ?? 'it was not run';
      throw new RangeError(`tuning ${pair}: every candidate failed, the first because ${cause}`);
    }
    const scored = sound
      .map(({ point, cell }) => ({ point, score: sign * (cell!.metrics?.[metric]?.value ?? Number.NaN) }))
      .filter(({ score }) => !Number.isNaN(score));
    if (scored.length === 0) {
      const measured = Object.keys(sound[0]!.cell!.metrics ?? {}).join(', ');
      throw new RangeError(`tuning ${pair}: its runs have no ${show(metric)}; choose one of ${measured}`);
    }
    const { point } = scored.reduce((best, next) => (next.score > best.score ? next : best));
    return { point, candidates: tried.length };
  }

  return planCells(experiment, factories, (env, { sweep, ...agent }, listed) => {
    if (!sweep) return [{ agent }];
    const { point, candidates } = choose(env, agent, listed);
    const { options, variant } = variantAt<AgentEntry>({ ...agent, variant: undefined }, point);
    const remark =
      `tuned to ${settingsInWords(point).join(', ')}, which of ${candidates} candidates had the ` +
      `${sign > 0 ? 'highest' : 'lowest'} ${metric} on seeds ${firstSeed} to ${firstSeed + seeds - 1}`;
    return [{ agent: { ...agent, options, tuned: { values: variant!.values, candidates } }, remark }];
  });
}
