import Papa from 'papaparse';
import { labelOf } from '../../experiment.js';
import type { StoredResults } from '../../running/results.js';

/** The text of episodes.csv, a row at a time. */
export function* episodesCsv({ cells }: StoredResults): Iterable<string> {
  yield 'env,agent,seed,episode,steps,return,terminated\n';
  for (const { env, agent, runs } of cells) {
    const names = Papa.unparse([[labelOf(env), labelOf(agent)]], { escapeFormulae: true });
    for (const run of runs) {
      for (let at = 0; at < run.steps.length; at++) {
        yield `${names},${run.seed},${at + 1},${run.steps[at]},${run.return[at]},${run.terminated[at] === 1}\n`;
      }
    }
  }
}
