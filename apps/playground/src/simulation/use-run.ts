import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Setup } from '../setup/setup.js';
import { Driver, type Progress } from './driver.js';

/** Runs `setup` at `rate` steps a second, from the start whenever it is a new object. */
export function useRun(setup: Setup, rate: number): Progress & { step(): void } {
  const [progress, setProgress] = useState<Progress>({ lanes: [] });
  const driver = useRef<Driver>(undefined);
  useLayoutEffect(() => {
    setProgress({ lanes: [] });
    driver.current = new Driver(setup, setProgress);
    return () => driver.current?.stop();
  }, [setup]);
  // Set while rendering, not in an effect, which would wait for the next paint.
  if (driver.current) driver.current.rate = rate;
  return { ...progress, step: () => driver.current?.step() };
}
