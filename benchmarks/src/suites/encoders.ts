import { scalingOf } from '../measuring/scaling.js';
import type { Suite } from '../table/row.js';
import { encoderWorkloads } from '../workloads/encoders.js';

export const measurements: Suite = () => encoderWorkloads.map((workload) => scalingOf(workload));
