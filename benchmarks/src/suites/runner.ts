import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { printTable } from '../table.js';

const MAIN = fileURLToPath(import.meta.resolve('@bayesgym/cli/dist/main.js'));
/** Makes the command end by telling the most memory that it had, its threads' included, in kB. */
const TELL_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Jobs of one step each, so that all their time is overhead. */
const EMPTY = 'run --env Chain-v0 --agent q-learning --steps 1 --workers 1';
const EMPTY_JOBS = 5000;
const BUSY = 'run --env MountainCar-v0 --agent sarsa --steps 250000 --seeds 40';
/** 100,000 jobs of 100 episodes. */
const LARGE = 'run --env Chain-v0,maxSteps=1 --agent q-learning --episodes 100 --seeds 100000 --out large';

export function benchmarkRunner(): void {
  const cwd = mkdtempSync(join(tmpdir(), 'bayesgym-'));
  let folders = 0;
  const measure = (line: string): { seconds: number; megabytes: number } => {
    const start = performance.now();
    const args = ['--import', TELL_PEAK, MAIN, ...line.split(' ')];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    if (status !== 0) throw new Error(`bayesgym ${line}: ${stderr}`);
    return { seconds: (performance.now() - start) / 1000, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1000 };
  };
  const timeRun = (line: string): number => measure(`${line} --out ${folders++}`).seconds;
  const quickest = (time: () => number): number => Math.min(time(), time(), time());
  try {
    const oneJob = quickest(() => timeRun(`${EMPTY} --seeds 1`));
    const overhead = (timeRun(`${EMPTY} --seeds ${EMPTY_JOBS + 1}`) - oneJob) / EMPTY_JOBS;
    const [one, two] = [timeRun(`${BUSY} --workers 1`), timeRun(`${BUSY} --workers 2`)];
    const [large, report] = [measure(LARGE), measure('report large')];
    printTable(
      'The bayesgym command, from its start to its exit',
      ['measure', 'bayesgym', 'target'],
      [
        ['--help, ms', 1000 * quickest(() => measure('--help').seconds), 'under 150'],
        ['list, ms', 1000 * quickest(() => measure('list').seconds), undefined],
        ['a run of one step, with its report, ms', 1000 * oneJob, undefined],
        ['each further job, ms', 1000 * overhead, 'under 1'],
        [`two workers against one, which takes ${one.toFixed(0)} s`, one / two, undefined],
        ['the same, less the time of a run of one step', (one - oneJob) / (two - oneJob), '1.8'],
        [`run of 100,000 jobs and 10⁷ rows (${large.seconds.toFixed(0)} s), MB`, large.megabytes, 'under 1,000'],
        [`report of them (${report.seconds.toFixed(0)} s), MB`, report.megabytes, 'under 1,000'],
      ],
    );
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
