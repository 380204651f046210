import { parseExperiment, planExperiment } from '@bayesgym/experiments';
import { printTable } from '../table.js';

const JOBS = [10_000, 100_000];

const SHAPES: Record<string, (jobs: number) => string> = {
  seeds: (jobs) => `envs: Chain-v0\nagents: q-learning\nseeds: ${jobs}`,
  'a sweep': (jobs) =>
    'envs: Chain-v0\nagents: q-learning\nseeds: 1\nsweep:\n  lambda: { from: 0, to: 1, count: 100 }\n' +
    `  stepSize: { from: 0.01, to: 1, count: ${jobs / 100} }`,
  'listed agents': (jobs) => {
    const agents = Array.from({ length: jobs / 10 }, (_, at) => `  - { id: q-learning, initialValue: ${at} }`);
    return `envs: Chain-v0\nseeds: 10\nagents:\n${agents.join('\n')}`;
  },
};

function secondsToPlan(text: string): number {
  const start = performance.now();
  planExperiment(parseExperiment(text));
  return (performance.now() - start) / 1000;
}

export function benchmarkExperimentFiles(): void {
  const rows = Object.entries(SHAPES).map(([shape, write]) => {
    const [small, large] = JOBS.map((jobs) => secondsToPlan(write(jobs)));
    return [shape, small, large, large! / small!];
  });
  const head = ['jobs from', '10,000 jobs', '100,000 jobs', 'growth'];
  printTable('Reading and planning an experiment file, s (goal: growth of about 10 at most)', head, rows);
}
