import type { State, StateReader } from '@bayesgym/core';
import { linearWeightCount } from '@bayesgym/planning';
import { loadSamples, pack, type Sample, saveSamples } from '../world-model/transitions.js';
import type { PlannerSettings } from './settings.js';

/** All that a plan is made from. A snapshot holds this in place of the plan, which is far larger. */
export interface Evidence {
  readonly samples: readonly Sample[];
  /** How many steps they were kept from. */
  readonly steps: number;
  /** How many plans have been made, this one included. */
  readonly plans: number;
  /** Where the latest episodes began. */
  readonly starts: readonly Float64Array[];
  /** What the plan before hands on: the side of the graph's cells, and the linear policy. */
  readonly spacing: number;
  readonly weights: Float64Array;
}

export const MAX_STARTS = 16;
export const FINEST_SPACING = 1 / 400;

export function saveStarts(starts: readonly Float64Array[]): Float64Array {
  return pack(starts, (start) => start);
}

export function loadStarts(saved: StateReader, dimensions: number): Float64Array[] {
  const count = Math.min(Math.floor(saved.numbers('starts').length / dimensions), MAX_STARTS);
  const packed = saved.numbers('starts', count * dimensions);
  return Array.from({ length: count }, (_, at) => packed.slice(at * dimensions, (at + 1) * dimensions));
}

export function saveEvidence(evidence: Evidence): State {
  return { ...evidence, samples: saveSamples(evidence.samples), starts: saveStarts(evidence.starts) };
}

export function loadEvidence(saved: StateReader, { space, actions, maxSamples }: PlannerSettings): Evidence {
  const dimensions = space.low.length;
  const evidence = {
    samples: loadSamples(saved.child('samples'), dimensions, actions, maxSamples),
    steps: saved.count('steps'),
    plans: saved.count('plans'),
    starts: loadStarts(saved, dimensions),
    spacing: saved.number('spacing'),
    weights: saved.numbers('weights', linearWeightCount(dimensions, actions.vectors)),
  };
  if (evidence.samples.length > 0 && evidence.starts.length > 0 && evidence.spacing >= FINEST_SPACING) return evidence;
  throw new RangeError(`snapshot: a plan needs a sample, a start and a spacing of at least ${FINEST_SPACING}`);
}
