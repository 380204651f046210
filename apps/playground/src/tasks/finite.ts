import type { Env, FiniteModel } from '@bayesgym/core';
import { range } from 'd3-array';
import type { Mark } from './layout.js';
import type { Task } from './task.js';

const MOST_STATES = 10_000;
const COMPASS = ['up', 'right', 'down', 'left'];
const SIDEWAYS = ['left', 'right'];

const ACTIONS: readonly [RegExp, readonly string[]][] = [
  [/^(DeepSea|RiverSwim|ChainWalk)/, SIDEWAYS],
  [/^(Grid|Cliff|FlagMaze)/, COMPASS],
  [/^FrozenLake/, ['left', 'down', 'right', 'up']],
  [/^Chain-/, ['forward', 'back']],
  [/^Taxi/, ['south', 'north', 'east', 'west', 'pick up', 'drop off']],
];

function widthOf({ name, settings }: Env, states: number): number {
  const map = settings?.map as string[] | undefined;
  if (map && settings?.countWalls !== false) return map[0]!.length;
  if (name.startsWith('Cliff')) return 12;
  return states <= 13 && !name.startsWith('DeepSea') ? states : Math.ceil(Math.sqrt(states));
}

/** Follows the rules from the start. A state is a prize if the task's best reward is paid on ending or acting there. */
function explore(model: FiniteModel): { actedIn: Set<number>; marks: Mark[] } {
  const actedIn = new Set(range(model.states).filter((state) => model.initial[state]! > 0));
  const payments: { place: number; reward: number; ends: boolean }[] = [];
  for (const state of actedIn) {
    for (const { next, reward, terminated } of range(model.actions).flatMap((action) =>
      model.outcomes(state, action),
    )) {
      if (!terminated) actedIn.add(next);
      payments.push({ place: terminated ? next : state, reward, ends: terminated });
    }
  }
  const marks = range(model.states).map((state): Mark => (actedIn.has(state) ? 'free' : 'wall'));
  const best = payments.reduce((highest, { reward }) => Math.max(highest, reward), Number.NEGATIVE_INFINITY);
  for (const { place, ends } of payments) if (ends && !actedIn.has(place)) marks[place] = 'pit';
  for (const { place, reward, ends } of payments) if (reward === best && (ends || best > 0)) marks[place] = 'prize';
  return { actedIn, marks };
}

export function finiteTask(env: Env, model: FiniteModel): Task {
  const { states } = model;
  if (states > MOST_STATES)
    throw new RangeError(`the playground draws up to ${MOST_STATES} states, and this task has ${states}`);
  const columns = widthOf(env, states);
  const { actedIn, marks } = explore(model);
  const isSea = env.name.startsWith('DeepSea');
  return {
    layout: { scene: isSea ? 'sea' : 'cells', columns, rows: Math.ceil(states / columns), marks },
    actions: ACTIONS.find(([pattern]) => pattern.test(env.name))?.[1],
    stateIn: (cell) => (actedIn.has(cell) ? cell : undefined),
    cellOf: Number,
    rowsAreSteps: isSea,
    // Which action goes right is drawn for each cell, and only going right has a cost.
    isMirrored: isSea ? (cell) => model.outcomes(cell, 0)[0]!.reward !== 0 : undefined,
  };
}
