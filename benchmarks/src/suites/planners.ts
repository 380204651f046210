import { scalingOf } from '../measuring/scaling.js';
import type { Suite } from '../table/row.js';
import { plannerWorkloads } from '../workloads/planners.js';

export const measurements: Suite = () => plannerWorkloads.map((workload) => scalingOf(workload));
