/// <reference types="node" />
import { randomUUID } from 'node:crypto';
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

type Piece = string | Uint8Array;
export type FileContents = Piece | Iterable<Piece> | AsyncIterable<Piece>;

/** The latest unfinished save of each path. The next waits for it, so that a slow save cannot undo a later one. */
const underWay = new Map<string, Promise<void>>();

/**
 * Replaces a file so that, whenever the process or the machine stops, it holds either all of the old contents or all of
 * the new. Once the promise resolves, the new are on disk. Keeps the file's permissions, and follows a symbolic link.
 */
export function saveFile(path: string, contents: FileContents): Promise<void> {
  const absolute = resolve(path);
  const start = (): Promise<void> => replace(absolute, contents);
  const saving: Promise<void> = (underWay.get(absolute)?.then(start, start) ?? start()).finally(() => {
    if (underWay.get(absolute) === saving) underWay.delete(absolute);
  });
  underWay.set(absolute, saving);
  return saving;
}

async function replace(path: string, contents: FileContents): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  const target = old ? await realpath(path) : path;
  // A rename would put a plain file in the place of a device or a pipe.
  if (old && !old.isFile()) throw new RangeError(`saveFile: ${path} is not a regular file`);
  const folder = dirname(target);
  const temporary = join(folder, `.${randomUUID()}.tmp`);
  const file = await open(temporary, 'wx', old?.mode).catch((cause: NodeJS.ErrnoException) => {
    const { code } = cause;
    const reason = code === 'ENOENT' ? 'its folder does not exist' : code;
    throw Object.assign(new Error(`saveFile: cannot write ${path}: ${reason}`, { cause }), { code });
  });
  try {
    try {
      if (old) await file.chmod(old.mode);
      await writeFile(file, contents);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
  await syncFolder(folder);
}

/** A rename lasts only once its folder is on disk. Windows cannot flush a folder. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
