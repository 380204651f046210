import type { Env } from '@bayesgym/core';
import { controlTasks } from './control.js';
import { finiteTask } from './finite.js';
import type { Task } from './task.js';

/** A task whose state is hidden has no maps. */
const hiddenTask: Task = {
  layout: { scene: 'numbers', columns: 1, rows: 1 },
  stateIn: () => undefined,
  cellOf: () => 0,
};

export function describeTask(env: Env): Task {
  return controlTasks[env.name] ?? (env.model ? finiteTask(env, env.model) : hiddenTask);
}
