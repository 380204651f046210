import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { unknownName } from '@bayesgym/core';
import { formatTable, formatTally } from './table/markdown.js';
import type { Row } from './table/row.js';

/** Each is a file in suites/. */
const SUITES = [
  'environments',
  'encoders',
  'planners',
  'agents',
  'chromium',
  'gppapi',
  'sarsa',
  'tabular',
  'bayes-planner',
  'multiagent',
  'decisions',
  'logs',
  'commands',
  'runs',
  'report',
];
const FLAGS = { quick: { type: 'boolean' }, write: { type: 'boolean' }, only: { type: 'string' } } as const;
const RUN_SUITE = fileURLToPath(new URL('run-suite.js', import.meta.url));
const PAGE = new URL('../../docs/performance.md', import.meta.url);
const BETWEEN_MARKERS = /(?<=<!-- bench -->).*(?=<!-- \/bench -->)/s;
const LONGEST_SUITE_MS = 20 * 60_000;

function readArguments() {
  try {
    const { values: flags, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
    const unknown = positionals.find((name) => !SUITES.includes(name));
    if (unknown !== undefined) throw new RangeError(unknownName('suite', unknown, SUITES));
    if (flags.write && (flags.quick || flags.only || positionals.length > 0)) {
      throw new RangeError('--write needs a whole run: no suite, --only or --quick');
    }
    return { ...flags, names: positionals.length > 0 ? positionals : SUITES };
  } catch (error) {
    console.error(`bench: ${(error as Error).message}`);
    process.exit(2);
  }
}

const { names, quick, write, only = '' } = readArguments();

/** In a process of its own, as each peer is, so that one suite's compiled code does not shape the next one's. */
function runSuite(name: string): Row[] {
  const start = performance.now();
  const { stdout, status, signal } = spawnSync(process.execPath, ['--expose-gc', RUN_SUITE, name, only], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, BAYESGYM_BENCH_QUICK: quick ? '1' : '' },
    timeout: LONGEST_SUITE_MS,
  });
  const rows: Row[] = stdout.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
  if (status !== 0) rows.push({ name: 'the rest of this suite', unit: 's', failure: signal ?? `exit code ${status}` });
  console.error(`${name}: ${((performance.now() - start) / 1000).toFixed(0)} s`);
  return quick ? rows.map((row) => ({ ...row, target: undefined })) : rows;
}

const suites = new Map(names.map((name) => [name, runSuite(name)]));
const rows = [...suites.values()].flat();
const setting = quick
  ? 'A quick run: its figures mean nothing.'
  : `Node ${process.version}, on ${cpus().length} cores of ${cpus()[0]?.model}.`;
const text = `${setting} ${formatTally(rows)}\n\n${formatTable(suites)}`;
console.log(text);
if (write)
  writeFileSync(
    PAGE,
    readFileSync(PAGE, 'utf8').replace(BETWEEN_MARKERS, () => `\n\n${text}\n\n`),
  );
if (rows.some((row) => 'failure' in row)) process.exitCode = 1;
