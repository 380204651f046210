import { spawnSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import { test } from 'vitest';

const onPath = (name) => spawnSync('which', [name], { encoding: 'utf8' }).stdout?.trim();
const executablePath = process.env.BAYESGYM_CHROMIUM || onPath('chromium') || onPath('google-chrome');

export const hasChromium = Boolean(process.env.CI || executablePath);
if (!hasChromium) console.warn('Skipping the tests that need Chromium: none is on the PATH. Set BAYESGYM_CHROMIUM.');

/** Skipped where there is no Chromium, but never in CI. */
export const chromiumTest = test.runIf(hasChromium);

export const launchChromium = () => chromium.launch({ executablePath, args: ['--disable-quic'] });
