import { createRequire } from 'node:module';
import { Command } from 'commander';
import { repeated, wholeNumber } from './arguments/flags.js';
import { addExperimentFileCommands } from './commands/experiment-files.js';
import { addExtendingCommands } from './commands/extending.js';
import { addLogCommands } from './commands/fit-commands.js';

const RUN_EXAMPLES = `
Options of an environment, agent, encoder or rule follow its id, after commas.

Examples:
  bayesgym run fu2013
  bayesgym run --env MountainCar-v0 --agent gppapi --agent sarsa,lambda=0.8 --episodes 50
  bayesgym run --env ./my-env.ts --agent sarsa
  bayesgym run --env MountainCar-v0,maxSteps=1000 --agent lspi --encoder rbf-grid,centers=8`;

/** Each command is loaded only when it runs, so that help is quick. */
export function makeProgram(): Command {
  const { version } = createRequire(import.meta.url)('../package.json');
  const program = new Command('bayesgym')
    .description("Reinforcement learning that knows what it doesn't know.")
    .version(version)
    .exitOverride()
    .showSuggestionAfterError(false)
    .configureOutput({ outputError: () => {} });

  program
    .command('run')
    .description('run an experiment, and write its episodes and report')
    .argument('[experiment]', 'a built-in experiment; flags override its values')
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
    .option('--workers <n>', 'worker threads (default: one per core)', wholeNumber(1, 1024))
    .option('--out <dir>', 'the result folder (default: under results/)')
    .option('--json', 'print the summary as JSON, and nothing else')
    .addHelpText('after', RUN_EXAMPLES)
    .action(async (experiment, flags) => (await import('./commands/run.js')).run(experiment, flags));

  program
    .command('report')
    .description('make one page of tables and figures from result folders')
    .argument('<dir...>', 'result folders, finished or not')
    .option('--out <file>', 'the page (default: report.html, in the folder if there is only one)')
    .option('--export <dir>', 'also write each figure and table to a file in this folder')
    .option('--format <list>', 'what to export, of svg, png, csv, md and tex (default: all)', repeated)
    .action(async (folders, flags) => (await import('./commands/report.js')).report(folders, flags));

  program
    .command('list')
    .description('list what can be chosen by name, or the options of one of them')
    .argument('[id]', 'an environment, encoder, exploration rule, agent or experiment')
    .option('--json', 'print JSON, with every option')
    .action(async (id, flags) => (await import('./commands/list.js')).list(id, flags));

  addLogCommands(program);
  addExperimentFileCommands(program);
  addExtendingCommands(program);
  return program;
}
