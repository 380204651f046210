import { join } from 'node:path';
import type { StoredResults } from '../../running/results.js';
import { type Summary, summarize } from '../../statistics/summary.js';
import { summaryJson } from '../../statistics/summary-json.js';
import { episodesCsv } from './episodes-csv.js';
import { FILES } from './manifest.js';
import { writeWhole } from './write-whole.js';

/** Writes the files that are made from the journal. */
export async function writeOutputs(results: StoredResults): Promise<{ summary: Summary; files: string[] }> {
  const write = (file: string, contents: string | Iterable<string>): Promise<string> =>
    writeWhole(join(results.folder, file), contents);
  const files = [await write(FILES.episodes, episodesCsv(results))];
  const summary = summarize(results);
  files.push(await write(FILES.summary, summaryJson(summary)));
  // Plotting is slow to load, and the data are safe by now whatever it does.
  const { renderReport } = await import('../../report/page/page.js');
  files.push(await write(FILES.report, renderReport(summary)));
  return { summary, files };
}
