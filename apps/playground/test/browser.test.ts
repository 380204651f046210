import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { chromiumTest, hasChromium, launchChromium } from '../../../test/support/chromium.ts';
import { bayesgym, MAIN, scratchFolder } from '../../../test/support/cli.ts';
import { presets } from '../src/setup/presets.ts';

const FULL_SPEED = 6;
const browser = hasChromium ? await launchChromium() : undefined;
const server = spawn(process.execPath, [MAIN, 'play', '--port', '0']);
let address = '';

beforeAll(async () => {
  [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
});
afterAll(async () => {
  server.kill();
  await browser?.close();
});

const linkTo = (run) => `${address}#${new URLSearchParams({ run: JSON.stringify({ speed: FULL_SPEED, ...run }) })}`;

/** The test fails if the page throws, or asks any other server for anything. */
async function open(url = address, options = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(address) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const read = (page, name) =>
  page.$$eval(`[data-${name}]`, (all, key) => all.map(({ dataset }) => Number(dataset[key])), name);
const until = (look) => expect.poll(look, { timeout: 60_000 });
const firstSteps = async (page) => (await read(page, 'steps'))[0] ?? -1;

async function finish(page) {
  await button(page, 'Replay').waitFor({ timeout: 60_000 });
  return { steps: await read(page, 'steps'), totals: await read(page, 'total') };
}

async function excerpts(page, label) {
  await button(page, label).click();
  await page.getByRole('dialog').locator('textarea').first().waitFor();
  const texts = await page
    .getByRole('dialog')
    .locator('textarea')
    .evaluateAll((all) => all.map(({ value }) => value));
  await page.keyboard.press('Escape');
  return texts;
}

chromiumTest('it opens running, on loopback, and the keyboard pauses and steps it', async () => {
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const page = await open();
  await until(() => firstSteps(page)).toBeGreaterThan(3);
  expect(page.workers()).toHaveLength(1);
  for (let stops = 0; stops <= presets.length; stops++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await button(page, 'Play').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await until(() => firstSteps(page)).toBe(0);
  await page.keyboard.press('Shift+Tab');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Space');
  await until(() => read(page, 'steps')).toEqual([3, 3]);
  const lane = page.getByRole('region', { name: 'Agent A' });
  expect(await lane.locator('canvas').count()).toBe(4);
  expect(await lane.locator('.posteriors polygon').count()).toBe(2);
});

chromiumTest('at full speed, at most one more frame arrives after a pause', async () => {
  const page = await open(
    linkTo({ env: { id: 'Chain-v0' }, agents: [{ id: 'psrl' }, { id: 'sarsa' }], seed: 1, steps: 1e7 }),
  );
  await until(() => firstSteps(page)).toBeGreaterThan(1000);
  const changes = await button(page, 'Pause').evaluate(async (pause) => {
    let seen = 0;
    new MutationObserver(() => seen++).observe(document.querySelector('[data-steps]'), { attributes: true });
    pause.click();
    await new Promise((resolve) => setTimeout(resolve, 700));
    return seen;
  });
  expect(changes).toBeLessThanOrEqual(1);
});

chromiumTest('a teacher narrows the prior, and the link replays the failure at any speed', async () => {
  const page = await open(linkTo(presets[0].setup));
  expect((await finish(page)).totals[0]).toBeGreaterThan(30);
  const lane = page.getByRole('region', { name: 'Agent A' });
  await lane.getByText('Options').first().click();
  await button(page, 'Replay').click();
  await lane.getByLabel('rewardScale').selectText();
  await page.keyboard.type('1e-4', { delay: 30 });
  await page.keyboard.press('Enter');
  await until(async () => (await read(page, 'total'))[0]).toBeLessThan(1);
  const narrowed = await finish(page);
  expect(narrowed.totals[0]).toBeLessThan(1);

  await page.getByLabel('Speed').fill(String(FULL_SPEED - 1));
  const [link] = await excerpts(page, 'Link');
  expect(await finish(await open(link))).toEqual(narrowed);
});

chromiumTest.for([
  { ...presets[0].setup, seed: 3 },
  { ...presets[2].setup, episodes: 5 },
  {
    env: { id: 'PuddleWorld-v0' },
    agents: [{ id: 'bayesian-q' }, { id: 'sarsa' }],
    encoder: { id: 'fourier', options: { order: 3 } },
    seed: 2,
    episodes: 3,
  },
])('the page, its program and the command give the same run on $env.id', async (setup) => {
  const page = await open(linkTo(setup));
  const { totals } = await finish(page);
  const [program, experiment] = await excerpts(page, 'Code');
  const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);
  const expected = totals.map((total) => expect.closeTo(total, 6));

  const cwd = fileURLToPath(new URL('..', import.meta.url));
  const printed = execFileSync(process.execPath, ['--input-type', 'module'], { cwd, input: program, encoding: 'utf8' });
  expect(
    printed
      .trim()
      .split('\n')
      .map((line) => sum(JSON.parse(line))),
  ).toEqual(expected);

  const folder = scratchFolder();
  writeFileSync(join(folder, 'run.json'), experiment);
  expect((await bayesgym('run run.json --seeds 1 --workers 1 --out out', folder)).stderr).toBe('');
  const rows = readFileSync(join(folder, 'out/episodes.csv'), 'utf8')
    .split('\n')
    .map((row) => row.split(','));
  expect(['A', 'B'].map((side) => sum(rows.filter((row) => row[1]?.startsWith(side)).map((row) => row[5])))).toEqual(
    expected,
  );
});

chromiumTest('bad links and options get a message, as text, and the page goes on working', async () => {
  const page = await open(`${address}#${'x'.repeat(100_000)}`);
  const alert = () => page.getByRole('alert').allTextContents().then(String);
  await until(alert).toMatch(/limit is 8000/);
  await until(() => firstSteps(page)).toBeGreaterThan(0);

  await page.goto(linkTo({ ...presets[0].setup, env: { id: '<img src=x>' } }));
  await until(alert).toContain('<img src=x>');
  await page.goto(linkTo({ ...presets[0].setup, encoder: { id: 'concatenate', options: { encoders: [null] } } }));
  await until(alert).toMatch(/encoder must be given as an id/);
  await page.getByLabel('Encoder').first().selectOption('one-hot');
  await finish(page);
  expect(await alert()).toBe('');
});

chromiumTest('every example runs on a phone in the dark, and fits its width', async () => {
  const page = await open(address, { viewport: { width: 360, height: 700 }, colorScheme: 'dark' });
  for (const { title, setup } of presets.toReversed()) {
    await button(page, title).click();
    await until(() => page.getByLabel('Environment').inputValue()).toBe(setup.env.id);
    await until(() => firstSteps(page)).toBeGreaterThan(10);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  const background = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  expect(Math.max(...background.match(/\d+/g))).toBeLessThan(64);
});
