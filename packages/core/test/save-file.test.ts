import { chmodSync, lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { saveFile } from '@bayesgym/core/node';
import { afterEach, beforeEach, expect, test } from 'vitest';

let [folder, path] = ['', ''];
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'save-file-'));
  path = join(folder, 'agent.bgym');
});
afterEach(() => rmSync(folder, { recursive: true }));

test('the old contents stand until the new are whole, and after a failure', async () => {
  await saveFile(path, 'old');
  function* failing() {
    yield 'ne';
    expect(readFileSync(path, 'utf8')).toBe('old');
    throw new Error('disk full');
  }
  await expect(saveFile(path, failing())).rejects.toThrow('disk full');
  expect(readFileSync(path, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['agent.bgym']);
});

test('the later of two saves wins, however slow the earlier is', async () => {
  await Promise.all([saveFile(path, new Uint8Array(5e6)), saveFile(path, 'later')]);
  expect(readFileSync(path, 'utf8')).toBe('later');
});

test.skipIf(process.platform === 'win32')('permissions and links are kept', async () => {
  await saveFile(path, 'old');
  chmodSync(path, 0o600);
  const link = join(folder, 'latest');
  symlinkSync(path, link);
  await saveFile(link, 'new');
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['new', 0o600]);
});

test('a path that cannot be a file is refused by name', async () => {
  await expect(saveFile(folder, '')).rejects.toThrow('is not a regular file');
  await expect(saveFile(join(folder, 'no/file'), '')).rejects.toThrow('file: its folder does not exist');
});
