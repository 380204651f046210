import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', '{docs/,}test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    // Tests import the built packages, and Node loads them as it would for a user.
    server: { deps: { external: [/\/dist\//] } },
  },
});
