import { Chromium } from '../measuring/chromium.js';
import { atUsualSize } from '../measuring/scaling.js';
import type { Measurement } from '../table/row.js';
import { families } from '../workloads/families.js';

export async function* measurements(): AsyncIterable<Measurement> {
  const browser = new Chromium();
  for (const family of families) yield browser.comparison(family, family.name, () => atUsualSize(family));
  await browser.close();
}
