import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';

test('Mountain Car with GPPAPI bundles to under 40 kB gzipped, and the bundle runs', async () => {
  const input = fileURLToPath(new URL('support/mountain-car-page.js', import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  expect(output).toHaveLength(1);
  expect(gzipSync(output[0].code).length).toBeLessThan(40_000);
  expect(String(execFileSync(process.execPath, ['--input-type', 'module'], { input: output[0].code }))).toBe('2\n');
});
