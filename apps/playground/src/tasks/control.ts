import type { Point } from '@bayesgym/core';
import type { Scene } from './layout.js';
import type { Task } from './task.js';

interface Axis {
  readonly name: string;
  readonly low: number;
  readonly high: number;
  /** Its place in the internal state. */
  readonly index: number;
  /** Its value, if that is not the observation's number of the same place. */
  read?(observation: Float64Array): number;
}

const SIDE = 28;

/** The maps are a slice through the states, with any other numbers at 0. */
function slice(scene: Scene, actions: string[] | undefined, stateSize: number, across: Axis, up: Axis): Task {
  const centre = ({ low, high }: Axis, bin: number): number => low + ((bin + 0.5) / SIDE) * (high - low);
  const binOf = ({ low, high, index, read }: Axis, observation: Float64Array): number => {
    const share = ((read?.(observation) ?? observation[index]!) - low) / (high - low);
    return Math.min(Math.max(Math.floor(share * SIDE), 0), SIDE - 1);
  };
  const axes = `${across.name} across, ${up.name} up${stateSize > 2 ? ', the rest at 0' : ''}`;
  return {
    layout: { scene, columns: SIDE, rows: SIDE, axes },
    actions,
    stateIn: (cell) =>
      new Array<number>(stateSize)
        .fill(0)
        .with(across.index, centre(across, cell % SIDE))
        .with(up.index, centre(up, SIDE - 1 - Math.floor(cell / SIDE))),
    cellOf: (observation: Point) =>
      (SIDE - 1 - binOf(up, observation as Float64Array)) * SIDE + binOf(across, observation as Float64Array),
  };
}

const about0 = (name: string, index: number, reach: number, read?: Axis['read']): Axis => ({
  name,
  index,
  low: -reach,
  high: reach,
  read,
});
const angle = (name: string): Axis => about0(name, 0, Math.PI, ([cos, sin]) => Math.atan2(sin!, cos!));

const hill = slice(
  'hill',
  ['left', 'coast', 'right'],
  2,
  { name: 'position', index: 0, low: -1.2, high: 0.5 },
  about0('velocity', 1, 0.07),
);
const TORQUES = ['torque −', 'none', 'torque +'];

export const controlTasks: Readonly<Record<string, Task>> = {
  'MountainCar-v0': hill,
  'MountainCar-Fu2013': hill,
  'MountainCarContinuous-v0': hill,
  'CartPole-v1': slice('cart', ['left', 'right'], 4, about0('angle', 2, 0.2), about0('angular velocity', 3, 2)),
  'InvertedPendulum-Lagoudakis2003': slice(
    'pole',
    ['left', 'none', 'right'],
    2,
    about0('angle', 0, Math.PI / 2),
    about0('angular velocity', 1, 6),
  ),
  'Pendulum-v1': slice(
    'pendulum',
    TORQUES,
    2,
    angle('angle from upright'),
    about0('angular velocity', 1, 8, (seen) => seen[2]!),
  ),
  'Acrobot-v1': slice(
    'acrobot',
    TORQUES,
    4,
    angle("the upper link's angle"),
    about0('its velocity', 2, 6, (seen) => seen[4]!),
  ),
  'PuddleWorld-v0': slice(
    'puddles',
    ['up', 'right', 'down', 'left'],
    2,
    { name: 'x', index: 0, low: 0, high: 1 },
    { name: 'y', index: 1, low: 0, high: 1 },
  ),
};
