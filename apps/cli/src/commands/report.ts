import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unknownName } from '@bayesgym/core';
import { combineResults, type NamedResults, summarize } from '@bayesgym/experiments';
import { readResults } from '@bayesgym/experiments/node';
import {
  checkPagePath,
  EXPORT_FORMATS,
  type ExportFormat,
  exportReport,
  writeReport,
} from '@bayesgym/experiments/node/report';
import { asUsage } from '../arguments/usage.js';
import { collectGarbageSooner } from '../heap.js';
import { formatFailures, formatResults, formatWritten } from '../terminal/summary.js';

export interface ReportFlags {
  out?: string;
  export?: string;
  format?: string[];
}

const PAGE = 'report.html';
const OTHER_NAMES = new Map([
  ['markdown', 'md'],
  ['latex', 'tex'],
]);

export async function report(folders: string[], flags: ReportFlags): Promise<void> {
  collectGarbageSooner();
  const { page, summaries, exported } = await asUsage(async () => {
    const formats = flags.format && parseFormats(flags.format);
    if (formats && flags.export === undefined) throw new RangeError('--format needs --export, the folder to write to');
    const results = await readAll(folders);
    const page = pagePath(flags.out, results.length === 1 ? folders[0]! : '.');
    checkPagePath(page);
    const summaries = combineResults(results).map(summarize);
    const exported = flags.export === undefined ? undefined : await exportReport(summaries, flags.export, formats);
    return { page, summaries, exported };
  });
  await writeReport(summaries, page);
  const written = [page, ...(exported ? [`${exported.length} files in ${flags.export}`] : [])];
  process.stdout.write(`${[...summaries.map(formatResults), formatWritten(written)].join('\n\n')}\n`);
  const failures = summaries.map(formatFailures).join('');
  process.stderr.write(failures);
  if (failures) process.exitCode = 1;
}

/** Each folder once, named as briefly as tells it from the others. */
async function readAll(folders: readonly string[]): Promise<NamedResults[]> {
  const byPlace = new Map<string, NamedResults>();
  for (const folder of folders) {
    const results = await readResults(folder);
    byPlace.set(realpathSync(folder), { ...results, name: folder });
  }
  const areDistinct = new Set([...byPlace.keys()].map((place) => basename(place))).size === byPlace.size;
  return [...byPlace].map(([place, results]) => (areDistinct ? { ...results, name: basename(place) } : results));
}

function pagePath(out: string | undefined, home: string): string {
  if (out === undefined) return join(home, PAGE);
  const isFolder = existsSync(out) ? statSync(out).isDirectory() : !/\.html?$/i.test(out);
  return isFolder ? join(out, PAGE) : out;
}

function parseFormats(given: readonly string[]): ExportFormat[] {
  return given
    .flatMap((list) => list.split(','))
    .map((word) => {
      const name = word.trim().toLowerCase();
      const format = EXPORT_FORMATS.find((known) => known === (OTHER_NAMES.get(name) ?? name));
      if (!format) throw new RangeError(unknownName('format', word, EXPORT_FORMATS));
      return format;
    });
}
