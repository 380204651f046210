import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { saveFile } from '@bayesgym/core/node';
import { toJson } from '../../json.js';
import { toSvg } from '../../report/drawing/figures.js';
import { namer } from '../../report/names.js';
import { reportSections } from '../../report/sections.js';
import { TABLE_FORMATS } from '../../report/tables/formats.js';
import { longTable } from '../../report/tables/overview.js';
import type { Summary } from '../../statistics/summary.js';

export const EXPORT_FORMATS = ['svg', 'png', 'csv', 'md', 'tex'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The SHA-256 of each file as it was exported, by which it is known from one that a user made or edited. */
const RECORD = '.bayesgym-exports.json';

type Contents = string | Uint8Array;

/**
 * Writes each figure and table of a report to a file of its own, and returns their paths. If one would replace
 * anything but an untouched earlier export, it throws a RangeError and writes nothing.
 */
export async function exportReport(
  summaries: readonly Summary[],
  folder: string,
  formats: readonly ExportFormat[] = EXPORT_FORMATS,
): Promise<string[]> {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new RangeError(`${JSON.stringify(folder)} is not a folder`);
  const files = await filesOf(summaries, formats);
  const record = readRecord(join(folder, RECORD));
  for (const [name, contents] of files) {
    const path = join(folder, name);
    const known = [record[name], hash(contents)];
    if (existsSync(path) && !(statSync(path).isFile() && known.includes(hash(readFileSync(path))))) {
      throw new RangeError(
        `${JSON.stringify(path)} is not an earlier export, or has been edited since; move it, or choose another folder`,
      );
    }
    record[name] = known[1];
  }
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of files) await saveFile(join(folder, name), contents);
  await saveFile(join(folder, RECORD), toJson(record));
  return [...files.keys()].map((name) => join(folder, name));
}

async function filesOf(
  summaries: readonly Summary[],
  formats: readonly ExportFormat[],
): Promise<Map<string, Contents>> {
  const files = new Map<string, Contents>();
  const png = formats.includes('png') ? await import('./png.js') : undefined;
  png?.checkFonts();
  const [figureName, tableName] = [namer(), namer()];
  for (const summary of summaries) {
    const sections = reportSections(summary);
    const among = sections.flatMap(({ charts }) => charts);
    for (const figure of png || formats.includes('svg')
      ? sections.flatMap(({ charts, maps }) => [...charts, ...maps])
      : []) {
      const [name, svg] = [figureName(figure), toSvg(figure, among)];
      if (formats.includes('svg')) files.set(`${name}.svg`, `${svg}\n`);
      if (png) files.set(`${name}.png`, png.toPng(svg));
    }
    for (const table of sections.flatMap(({ tables }) => tables)) {
      const name = tableName(table);
      for (const [ending, { write }] of Object.entries(TABLE_FORMATS)) {
        if (formats.includes(ending as ExportFormat)) files.set(`${name}.${ending}`, write(table));
      }
    }
    if (formats.includes('csv') && summary.cells.some(({ env }) => env !== summary.cells[0]!.env)) {
      const table = longTable(summary);
      files.set(`${tableName(table)}.csv`, TABLE_FORMATS.csv.write(table));
    }
  }
  return files;
}

function readRecord(path: string): Record<string, string | undefined> {
  try {
    return { ...JSON.parse(readFileSync(path, 'utf8')) };
  } catch {
    // With no record, nothing that differs from the new export is replaced.
    return {};
  }
}

function hash(contents: Contents): string {
  return createHash('sha256').update(contents).digest('hex');
}
