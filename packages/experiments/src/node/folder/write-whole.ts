import { saveFile } from '@bayesgym/core/node';

const PIECE = 1 << 18;

/** `saveFile` for text that may come in many small parts. Returns the path. */
export async function writeWhole(path: string, contents: string | Uint8Array | Iterable<string>): Promise<string> {
  await saveFile(path, typeof contents === 'string' || contents instanceof Uint8Array ? contents : joined(contents));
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
