import { rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

const PIECE = 1 << 18;

/** Matches what a `writeWhole` that was killed leaves behind. */
export const PARTIAL: RegExp = /^\.bayesgym-\d+-.*\.partial$/;

/** The file is either replaced whole or left as it was. Returns its path. */
export async function writeWhole(path: string, contents: string | Uint8Array | Iterable<string>): Promise<string> {
  const partial = join(dirname(path), `.bayesgym-${process.pid}-${basename(path)}.partial`);
  const isWhole = typeof contents === 'string' || contents instanceof Uint8Array;
  try {
    await writeFile(partial, isWhole ? contents : joined(contents), { flush: true });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
  return path;
}

/** Each write is a trip to another thread, so small texts go together. */
function* joined(texts: Iterable<string>): Iterable<string> {
  let piece = '';
  for (const text of texts) {
    piece += text;
    if (piece.length < PIECE) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}
