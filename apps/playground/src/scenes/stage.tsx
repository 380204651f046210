import type { VNode } from 'preact';
import type { Frame } from '../simulation/messages.js';
import type { Layout } from '../tasks/layout.js';
import { Cells } from './cells.js';
import { Acrobot, Cart, Hill, Numbers, Pendulum, Pole, Puddles } from './control.js';

const SCENES = {
  hill: Hill,
  cart: Cart,
  pole: Pole,
  pendulum: Pendulum,
  acrobot: Acrobot,
  puddles: Puddles,
  numbers: Numbers,
  sea: Cells,
  cells: Cells,
};

export function Stage({ layout, frame }: { layout: Layout; frame: Frame }): VNode {
  const Scene = SCENES[layout.scene];
  return (
    <svg class="stage" viewBox="0 0 200 120" role="img" aria-label="The task as it stands">
      <Scene layout={layout} observation={frame.observation} trail={frame.trail} />
    </svg>
  );
}
