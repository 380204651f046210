export type Scene = 'hill' | 'cart' | 'pole' | 'pendulum' | 'acrobot' | 'puddles' | 'sea' | 'cells' | 'numbers';

export type Mark = 'free' | 'wall' | 'pit' | 'prize';

/** How a task's states lie on the page: a table of cells, counted row by row from the top. */
export interface Layout {
  readonly scene: Scene;
  readonly columns: number;
  readonly rows: number;
  /** What the maps' axes are, where the cells are samples of a box. */
  readonly axes?: string;
  /** One for each cell of a finite task. */
  readonly marks?: readonly Mark[];
}
