import { coordinate, type Env, type Point, type ResetResult } from '@bayesgym/core';
import { catalogue, type Job, makeBareEnv, pairUp, runLength } from '@bayesgym/experiments';
import { describeTask } from '../tasks/describe.js';
import type { Task } from '../tasks/task.js';
import type { Frame, LaneFacts } from './messages.js';
import { Run } from './run.js';
import { Survey } from './survey.js';

const SCORES_OF_A_RUN_IN_STEPS = 100;
const LONGEST_TRAIL = 60;

/** One agent's run, and all that the page shows of it. */
export class Lane {
  readonly facts: LaneFacts;
  readonly run: Run;
  readonly survey: Survey;
  private readonly task: Task;
  /** By cell, then by action. */
  private readonly tries: Uint32Array;
  private observation: Point = 0;
  private trail: number[] = [];

  constructor(job: Job) {
    const bare = makeBareEnv(job, catalogue);
    const { env, agent, wrappers, remarks } = pairUp(job, catalogue, this.watch(bare));
    const task = describeTask(bare);
    const { action } = env.spec;
    const length = runLength(env, job);
    const count = action.kind === 'box' ? 0 : action.n;
    this.task = task;
    this.facts = {
      layout: task.layout,
      actions: Array.from({ length: count }, (_, at) =>
        task.actions?.length === count ? task.actions[at]! : `action ${at}`,
      ),
      wrappers,
      remarks,
      length,
      stepsPerScore: length.episodes ? undefined : Math.ceil(length.steps! / SCORES_OF_A_RUN_IN_STEPS),
    };
    this.tries = new Uint32Array(task.layout.columns * task.layout.rows * count);
    this.run = new Run({ env, agent }, this.facts);
    this.survey = new Survey(task, env, agent);
  }

  tick(): void {
    const { run, facts } = this;
    if (run.isDone) return;
    if (!run.pending) this.trail = [];
    else if (facts.actions.length > 0) this.tries[this.cell * facts.actions.length + this.shownAction()]!++;
    run.tick();
    if (this.trail.push(this.task.cellOf(this.observation)) > LONGEST_TRAIL) this.trail.shift();
    this.survey.moved(run.pending && this.cell, run.episode === facts.length.episodes);
  }

  takeFrame(): Frame {
    const { run, survey, cell, observation } = this;
    const { episode, steps, total, isDone, pending } = run;
    const count = this.facts.actions.length;
    const tries = [...this.tries.subarray(cell * count, (cell + 1) * count)];
    return {
      episode,
      steps,
      total,
      isDone,
      observation: typeof observation === 'number' ? [observation] : [...observation],
      trail: this.trail,
      choice: pending && { ...survey.beliefAt(cell, pending), action: this.shownAction(), tries },
      maps: survey.maps,
      areMapsFresh: survey.isFresh,
      newScores: run.newScores.splice(0),
    };
  }

  private get cell(): number {
    return this.trail.at(-1)!;
  }

  private shownAction(): number {
    const action = coordinate(this.run.pending!.action, 0);
    return this.task.isMirrored?.(this.cell) ? 1 - action : action;
  }

  /** A wrapper may hide the observation from the agent, but the scene is drawn from it. */
  private watch(bare: Env): Env {
    const note = <Result extends ResetResult>(result: Result): Result => {
      this.observation = result.observation;
      return result;
    };
    return Object.assign(Object.create(bare), {
      reset: () => note(bare.reset()),
      step: (action: Point, out?: Float64Array) => note(bare.step(action, out)),
      fork: (label: string) => bare.fork(label),
    });
  }
}
