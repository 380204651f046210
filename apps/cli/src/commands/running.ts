import { type Command, InvalidArgumentError, Option } from 'commander';
import { repeated, wholeNumber } from '../arguments/flags.js';

const RUN_EXAMPLES = `
Options of an environment, agent, encoder or rule follow its id, after commas.
After an interruption, or with more seeds, the same command runs only what is missing.

Examples:
  bayesgym run fu2013
  bayesgym run --env MountainCar-v0 --agent gppapi --agent sarsa,lambda=0.8 --episodes 50
  bayesgym run --env ./my-env.ts --agent sarsa
  bayesgym run --env MountainCar-v0,maxSteps=1000 --agent lspi --encoder rbf-grid,centers=8`;

const WORKERS = ['--workers <n>', 'threads on this machine (default: one per core)', wholeNumber(1, 1024)] as const;

/** The commands that run jobs, on this machine or on many. */
export function addRunningCommands(program: Command): void {
  program
    .command('run')
    .description('run an experiment, and write its episodes and report')
    .argument('[experiment]', 'a built-in experiment or an experiment file; flags override its values')
    .option('--env <id>', 'an environment: an id, a file or gymnasium:ID (may repeat)', repeated)
    .option('--agent <id>', 'an agent: an id or a file (may repeat)', repeated)
    .option('--encoder <id>', 'the encoder of every agent: an id or a file')
    .option('--exploration <id>', 'the exploration rule of every agent')
    .option('--wrap <id>', 'a wrapper for every environment (may repeat)', repeated)
    .option('--episodes <n>', 'episodes per run (default: 100)', wholeNumber(1))
    .option(
      '--steps <n>',
      'steps per run, in place of episodes (default for a task without an end: 1000)',
      wholeNumber(1),
    )
    .option('--seeds <n>', 'runs per agent and environment (default: 20)', wholeNumber(1))
    .option('--first-seed <n>', 'seeds count up from this one (default: 1)', wholeNumber(0))
    .option(...WORKERS)
    .option('--queue <url>', 'run the jobs on the workers of a Redis or Valkey server, not here')
    .option('--time-limit <seconds>', 'fail a run that takes longer (default: no limit)', seconds)
    .option(
      '--stall-limit <seconds>',
      'fail a run that takes no step for so long (default: 60 with your own modules, else 3600)',
      seconds,
    )
    .option('--out <dir>', 'the result folder (default: under results/)')
    .addOption(new Option('--record', "also write each run's transitions, as a log for fit").conflicts('queue'))
    .option('--dry-run', 'list the jobs, and run and write nothing')
    .option('--json', 'print the summary as JSON, and nothing else')
    .addHelpText('after', RUN_EXAMPLES)
    .action(async (experiment, flags) => (await import('./run.js')).run(experiment, flags));

  program
    .command('worker')
    .description('run the jobs that "run --queue" sends, until stopped')
    .requiredOption('--queue <url>', 'a Redis or Valkey server, as redis://HOST:PORT')
    .option('--allow <module>', 'a file or gymnasium:ID that jobs may use (may repeat)', repeated)
    .option(...WORKERS)
    .action(async (flags) => (await import('./worker.js')).worker(flags));
}

function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds > 0.');
}
