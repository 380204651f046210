import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { labelOf, type Plan, seedsOn } from '@bayesgym/experiments';

interface Row {
  readonly env: string;
  readonly agent: string;
  readonly episodes?: number;
  readonly steps?: number;
  readonly firstSeed: number;
  readonly seeds: number;
}

/** Lists what would be run, a line for each agent on each environment. */
export async function printJobs(plan: Plan, json?: boolean): Promise<void> {
  const lines = json ? [`${JSON.stringify(listing(plan))}\n`] : inText(plan);
  await pipeline(Readable.from(lines), process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

function listing(plan: Plan): object {
  return { jobs: plan.jobs.length, cells: rowsOf(plan), tuning: plan.search && listing(plan.search) };
}

function rowsOf({ experiment, cells }: Plan): Row[] {
  return cells.map(({ env, agent, episodes, steps }) => ({
    env: labelOf(env),
    agent: labelOf(agent),
    episodes,
    steps,
    firstSeed: experiment.firstSeed,
    seeds: seedsOn(env, experiment),
  }));
}

function* inText(plan: Plan): Iterable<string> {
  if (plan.search) yield* ['Tuning:\n', ...table(plan.search), '\nThen, with the winning options:\n'];
  yield* table(plan);
  const jobs = plan.jobs.length + (plan.search?.jobs.length ?? 0);
  yield `\n${jobs} job${jobs === 1 ? '' : 's'}. Nothing was run.\n`;
}

/** Padded by hand: a table library takes time quadratic in the rows. */
function table(plan: Plan): string[] {
  const rows = rowsOf(plan).map(({ env, agent, episodes, steps, firstSeed, seeds }) => [
    env,
    agent,
    [episodes && `${episodes} episodes`, steps && `${steps} steps`].filter(Boolean).join(' or '),
    seeds === 1 ? `seed ${firstSeed}` : `seeds ${firstSeed} to ${firstSeed + seeds - 1}`,
  ]);
  const widths = [0, 1, 2].map((column) => rows.reduce((width, row) => Math.max(width, row[column]!.length), 0));
  return rows.map((row) => `${row.map((text, column) => text.padEnd(widths[column] ?? 0)).join('   ')}\n`);
}
