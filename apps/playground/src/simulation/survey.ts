import { GaussianMarginals, valueOfInformation } from '@bayesgym/agents-bayesian';
import { type Actor, type Agent, allows, coordinate, type Env, type ResetResult } from '@bayesgym/core';
import { max } from 'd3-array';
import type { Task } from '../tasks/task.js';
import { type Belief, type Maps, TIED } from './messages.js';

const ROW_MILLISECONDS = 100;

/** Reads an agent's beliefs, which never changes them. */
export class Survey {
  private readonly actor: Actor;
  /** What the agent would see in each cell. */
  private readonly sights: (ResetResult | undefined)[];
  private readonly layers: Required<Maps>;
  private hasPosterior = false;
  /** The cells that can be read now. */
  private first = 0;
  private count: number;
  private readonly rowsDue = new Map<number, number>();
  private cursor = 0;
  private staleCells = 0;

  constructor(
    private readonly task: Task,
    env: Env,
    private readonly agent: Agent,
  ) {
    const cells = task.layout.columns * task.layout.rows;
    const probe = env.fork('maps');
    const blank = (): Float32Array => new Float32Array(cells).fill(Number.NaN);
    this.count = cells;
    this.actor = agent.actor();
    this.sights = Array.from({ length: cells }, (_, cell) => {
      const state = task.stateIn(cell);
      return state === undefined ? undefined : probe.reset({ state });
    });
    this.layers = { value: blank(), sd: blank(), vpi: blank(), policy: blank() };
    this.staleCells = cells;
    if (task.rowsAreSteps) this.refresh(Number.POSITIVE_INFINITY);
  }

  get maps(): Maps {
    const { value, policy } = this.layers;
    return this.hasPosterior ? this.layers : { value, policy };
  }

  get isFresh(): boolean {
    return this.staleCells === 0;
  }

  /** After a step that led to `cell`, or ended the episode. On the last pass, no row is left for later. */
  moved(cell: number | undefined, isLastPass: boolean): void {
    const { rowsAreSteps, layout } = this.task;
    if (rowsAreSteps) {
      this.first = cell === undefined ? 0 : cell - (cell % layout.columns);
      this.count = layout.columns;
    }
    this.staleCells = this.count;
    if (!rowsAreSteps || (!isLastPass && performance.now() < (this.rowsDue.get(this.first) ?? 0))) return;
    this.refresh(Number.POSITIVE_INFINITY);
    this.rowsDue.set(this.first, performance.now() + ROW_MILLISECONDS);
  }

  /** Goes on round the cells from where it last stopped, so that a slow agent cannot hold up a frame. */
  refresh(deadline: number): void {
    for (; this.staleCells > 0 && performance.now() < deadline; this.staleCells--) {
      this.cursor = (this.cursor + 1) % this.count;
      const cell = this.first + this.cursor;
      if (this.sights[cell]) this.read(cell, this.sights[cell]);
    }
  }

  /** A masked action has a mean of NaN. */
  beliefAt(cell: number, { observation, mask }: ResetResult): Belief {
    const { mean, sd } = this.agent.values(observation);
    const vpi = sd && valueOfInformation(new GaussianMarginals(mean, (action) => sd[action]!), mask);
    const allowed = mean.map((value, action) => (allows(mask, action) ? value : Number.NaN));
    const inOrder = (numbers: Float64Array): Float64Array =>
      this.task.isMirrored?.(cell) ? numbers.toReversed() : numbers;
    this.hasPosterior = sd !== undefined;
    return { mean: inOrder(allowed), sd: sd && inOrder(sd), vpi: vpi && inOrder(vpi) };
  }

  private read(cell: number, sight: ResetResult): void {
    const { mean, sd, vpi } = this.beliefAt(cell, sight);
    const { layers } = this;
    const highest = max(mean) ?? Number.NaN;
    const best = mean.indexOf(highest);
    layers.value[cell] = highest;
    layers.sd[cell] = (sd && max(sd)) ?? Number.NaN;
    layers.vpi[cell] = (vpi && max(vpi)) ?? Number.NaN;
    if (this.agent.spec.action.kind === 'box') layers.policy[cell] = coordinate(this.actor.act(sight.observation), 0);
    else layers.policy[cell] = best === mean.lastIndexOf(highest) ? best : TIED;
  }
}
