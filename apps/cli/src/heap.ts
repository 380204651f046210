import { setFlagsFromString } from 'node:v8';

/**
 * Left alone, V8 lets garbage grow to three times what is in use, which for the results of a large sweep is over a
 * gigabyte.
 */
export function collectGarbageSooner(): void {
  setFlagsFromString('--heap-growing-percent=40');
}
