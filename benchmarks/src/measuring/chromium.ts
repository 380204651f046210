import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { build, preview } from 'vite';
import { type Measurement, Missing } from '../table/row.js';
import { timeEach, type Workload } from '../workloads/workload.js';
import { Scratch } from './command.js';
import { PATIENCE, scaled } from './timing.js';

const ENTRY = fileURLToPath(new URL('../workloads/in-browser.js', import.meta.url));
/** These give a page its finest clock. */
const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

const onPath = (name: string): string | undefined => spawnSync('which', [name], { encoding: 'utf8' }).stdout?.trim();

/** A page that holds every workload, bundled as an application would be, and served on loopback when first needed. */
export class Chromium {
  private page: Promise<Page> | undefined;
  private readonly opened: { close(): Promise<void> }[] = [];

  /** `inNode` gives the same workload's time here. */
  comparison(workload: Workload, name: string, inNode: () => number): Measurement {
    const size = scaled(workload.usual);
    const measure = async () => {
      const time = await this.time(workload.name, size, PATIENCE);
      return { value: timeEach(workload, size, time), peer: { name: 'Node', value: inNode() } };
    };
    return { name, unit: workload.unit, target: { within: 1.5 }, measure };
  }

  async close(): Promise<void> {
    for (const part of this.opened) await part.close();
  }

  private async time(...args: [name: string, size: number, patience: number]): Promise<number> {
    this.page ??= this.open();
    return (await this.page).evaluate(`workloads.time(...${JSON.stringify(args)})`);
  }

  private async open(): Promise<Page> {
    const executablePath = process.env.BAYESGYM_CHROMIUM || onPath('chromium') || onPath('google-chrome');
    if (!executablePath) throw new Missing('Chromium');
    const outDir = new Scratch().path('site');
    const lib = { entry: ENTRY, name: 'workloads', formats: ['iife' as const], fileName: () => 'workloads.js' };
    const shared = { configFile: false as const, logLevel: 'silent' as const, build: { outDir, lib } };
    await build(shared);
    const server = await preview({ ...shared, preview: { host: '127.0.0.1', port: 0, headers: ISOLATION } });
    this.opened.unshift(server);
    const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
    this.opened.unshift(browser);
    const page = await browser.newPage();
    const url = `${server.resolvedUrls!.local[0]}workloads.js`;
    await page.goto(url);
    await page.addScriptTag({ url });
    return page;
  }
}
