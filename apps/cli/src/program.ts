import { createRequire } from 'node:module';
import { Command } from 'commander';
import { repeated, wholeNumber } from './arguments/flags.js';
import { refuseStrayUrl } from './arguments/queue-url.js';
import { addExperimentFileCommands } from './commands/experiment-files.js';
import { addExtendingCommands } from './commands/extending.js';
import { addLogCommands } from './commands/fit-commands.js';
import { addRunningCommands } from './commands/running.js';

/** Each command is loaded only when it runs, so that help is quick. */
export function makeProgram(): Command {
  const { version } = createRequire(import.meta.url)('../package.json');
  const program = new Command('bayesgym')
    .description("Reinforcement learning that knows what it doesn't know.")
    .version(version)
    .exitOverride()
    .hook('preAction', (_program, command) => refuseStrayUrl(command))
    .showSuggestionAfterError(false)
    .configureOutput({ outputError: () => {} });

  addRunningCommands(program);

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

  program
    .command('play')
    .description('serve the playground to this machine')
    .option('--port <n>', 'its port (default: 4560, or else a free one)', wholeNumber(0, 65_535))
    .action(async (flags) => (await import('./commands/play.js')).play(flags));

  return program;
}
