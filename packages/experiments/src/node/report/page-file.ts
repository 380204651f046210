import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { saveFile } from '@bayesgym/core/node';
import { PAGE_START, renderReport } from '../../report/page/page.js';
import type { Summary } from '../../statistics/summary.js';

/** Throws a RangeError if a page written there would replace anything but an earlier report. */
export function checkPagePath(path: string): void {
  if (!existsSync(path)) return;
  if (statSync(path).isFile() && readFileSync(path, 'utf8').replaceAll('\r\n', '\n').startsWith(PAGE_START)) return;
  throw new RangeError(
    `${JSON.stringify(path)} is not a report of bayesgym, and is left as it is; choose another file`,
  );
}

export async function writeReport(summaries: readonly Summary[], path: string): Promise<void> {
  checkPagePath(path);
  mkdirSync(dirname(path), { recursive: true });
  await saveFile(path, renderReport(...summaries));
}
