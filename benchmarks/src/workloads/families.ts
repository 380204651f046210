import { encoderWorkloads } from './encoders.js';
import { envWorkloads } from './environments.js';
import { plannerWorkloads } from './planners.js';
import type { Workload } from './workload.js';

/** One job of each member, with sizes in hundredths of their usual ones. */
function inTurn(name: string, members: readonly Workload[]): Workload {
  const prepare = (percent: number) => {
    const jobs = members.map((member) => member.prepare(Math.ceil((member.usual * percent) / 100)));
    return () => jobs.map((job) => job());
  };
  return { name, unit: 'ms', usual: 50, count: 1, prepare };
}

export const families: readonly Workload[] = [
  inTurn('every environment in turn', envWorkloads),
  inTurn('every encoder in turn', encoderWorkloads),
  inTurn('every planner in turn', plannerWorkloads),
];
