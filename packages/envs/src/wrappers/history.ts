import {
  type Bounds,
  box,
  type Changes,
  defineWrapper,
  discrete,
  EFFECTIVELY_INFINITE,
  invalid,
  option,
  type PointLike,
  type Space,
} from '@bayesgym/core';
import { clamp } from '../classic-control/motion.js';

const USUAL_LENGTH = 4;
/** A default length is cut so that a table over its histories stays small. */
const USUAL_HISTORIES = 2000;
const MOST_HISTORIES = 2 ** 31 - 1;
const MOST_NUMBERS = 2 ** 20;

/** Where the numbers of histories with 0, 1, … `length` actions start, and then the count of them all. */
function firstNumbers(observations: number, actions: number, length: number): number[] {
  const pairs = observations * actions;
  const firsts = [0];
  for (let steps = 0; steps < length; steps++) firsts.push(firsts[steps]! + observations * pairs ** steps);
  return [...firsts, firsts[length]! + pairs ** length];
}

/** Each history has its own number. The memory is how many steps it holds, and those steps as digits. */
function numbered(id: string, observations: number, actions: number, given: number | undefined): Changes {
  const countAt = (length: number): number => firstNumbers(observations, actions, length).at(-1)!;
  let length = given ?? USUAL_LENGTH;
  while (given === undefined && length > 1 && countAt(length) > USUAL_HISTORIES) length--;
  const count = countAt(length);
  if (count > MOST_HISTORIES) throw invalid(id, `the number of histories of length ${length}`, 'below 2^31', count);
  const firsts = firstNumbers(observations, actions, length);
  const pairs = observations * actions;
  const kept = pairs ** (length - 1);
  return {
    spec: { observation: discrete(count) },
    resolved: { length },
    memory: {
      size: 2,
      start: (memory, observation) => memory.set([0, observation as number]),
      advance(memory, action, { observation }) {
        memory[0] = Math.min(memory[0]! + 1, length);
        memory[1] = (memory[1]! % kept) * pairs + (action as number) * observations + (observation as number);
      },
    },
    observe(_observation, _rng, out, memory) {
      out[0] = firsts[memory[0]!]! + memory[1]!;
    },
  };
}

/** A discrete point takes one number for each value. */
function boundsOf(space: Space, isWorking: boolean): Bounds {
  if (space.kind === 'discrete') return { low: new Float64Array(space.n), high: new Float64Array(space.n).fill(1) };
  return (isWorking && space.workingRange) || space;
}

function write(point: PointLike, size: number, out: Float64Array, start: number): void {
  for (let i = 0; i < size; i++) out[start + i] = typeof point === 'number' ? Number(point === i) : point[i]!;
}

/** Newest first, each observation followed by the action that led to it. */
function stacked(id: string, observation: Space, action: Space, length: number): Changes {
  const [seen, done] = [observation, action].map((space) => (space.kind === 'box' ? space.low.length : space.n)) as [
    number,
    number,
  ];
  const frame = seen + done;
  if (frame * length > MOST_NUMBERS)
    throw invalid(id, 'the size of a history', `at most ${MOST_NUMBERS}`, frame * length);
  const [bounds, working] = [false, true].map((isWorking): Bounds => {
    const side = (name: keyof Bounds): Float64Array => {
      const one = [...boundsOf(observation, isWorking)[name], ...boundsOf(action, isWorking)[name]];
      return Float64Array.from({ length: frame * length }, (_, at) => one[at % frame]!);
    };
    return { low: side('low'), high: side('high') };
  }) as [Bounds, Bounds];
  const { low, high } = bounds;
  const hasRange = working.low.every((from, at) => working.high[at]! - from < EFFECTIVELY_INFINITE);
  const keepActionInBounds = (memory: Float64Array): void => {
    for (let at = seen; at < frame; at++) memory[at] = clamp(memory[at]!, low[at]!, high[at]!);
  };
  return {
    spec: { observation: box({ low, high, workingRange: hasRange ? working : undefined }) },
    resolved: { length },
    memory: {
      size: frame * length,
      start(memory, first) {
        write(first, seen, memory.fill(0), 0);
        keepActionInBounds(memory);
        for (let at = frame; at < memory.length; at += frame) memory.copyWithin(at, 0, frame);
      },
      advance(memory, taken, result) {
        memory.copyWithin(frame, 0);
        write(result.observation, seen, memory, 0);
        write(taken, done, memory, seen);
        keepActionInBounds(memory);
      },
    },
    observe: (_observation, _rng, out, memory) => out.set(memory),
  };
}

const options = {
  length: option.optional(
    option.integer({
      min: 1,
      max: 1000,
      description:
        'How many steps are shown: by default 2 in a box, else up to 4 while histories number at most 2,000.',
    }),
  ),
};

/** Shows the latest observations and the actions that led to them: as one number if both are discrete, else as a box. */
export const history = defineWrapper<typeof options, { observation: Space }>(
  {
    id: 'history',
    description: 'Shows the latest observations and actions, where one observation is not enough.',
    options,
  },
  ({ spec: { observation, action } }, { length }, id) =>
    observation.kind === 'discrete' && action.kind === 'discrete'
      ? numbered(id, observation.n, action.n, length)
      : stacked(id, observation, action, length ?? 2),
);
