import { Chromium } from '../measuring/chromium.js';
import { inFreshProcess } from '../measuring/fresh-process.js';
import { atThreeSizes, atUsualSize } from '../measuring/scaling.js';
import { scaled } from '../measuring/timing.js';
import type { Figures, Measurement } from '../table/row.js';
import { byHand, everyPairing, learning, type Pairing } from '../workloads/agents.js';

interface Alone {
  readonly trained: Figures;
  readonly byHand: number;
}

export function measureAlone(pairing: Pairing): Alone {
  // Both loops meet code that the other has warmed. Weighing, which discards it, comes last.
  learning(pairing).prepare(scaled(pairing.steps))();
  const inOwnLoop = atUsualSize(learning(pairing, byHand));
  return { trained: atThreeSizes(learning(pairing)), byHand: inOwnLoop };
}

/** Every agent at its defaults: in a process of its own, in one that has run them all, and in Chromium. */
export async function* measurements(): AsyncIterable<Measurement> {
  const pairings = everyPairing();
  const browser = new Chromium();
  let isCrowded = false;
  const crowd = (): void => {
    if (!isCrowded) for (const pairing of pairings) learning(pairing).prepare(scaled(Math.ceil(pairing.steps / 3)))();
    isCrowded = true;
  };
  for (const pairing of pairings) {
    const workload = learning(pairing);
    const { name, unit } = workload;
    let alone: Alone | undefined;
    let shared: number | undefined;
    const onItsOwn = (): Alone => (alone ??= inFreshProcess<Alone>(import.meta.url, 'measureAlone', pairing));
    const amongOthers = (): number => {
      crowd();
      shared ??= atUsualSize(workload);
      return shared;
    };
    const beside = (peer: string, value: number) => ({ value, peer: { name: peer, value: onItsOwn().trained.value } });
    yield { name, unit, measure: () => onItsOwn().trained };
    yield {
      name: `${pairing.id}, hand-written loop`,
      unit,
      target: { within: 1.3 },
      measure: () => beside('`train`', onItsOwn().byHand),
    };
    yield {
      name: `${pairing.id}, sharing a process`,
      unit,
      // No slowdown, but for the noise between two processes.
      target: { within: 1.1 },
      measure: () => beside('alone', amongOthers()),
    };
    yield browser.comparison(workload, `${pairing.id}, in Chromium`, amongOthers);
  }
  await browser.close();
}
