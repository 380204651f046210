import type { Command } from 'commander';

/** The commands for writing an experiment file. */
export function addExperimentFileCommands(program: Command): void {
  program
    .command('copy')
    .description('write a built-in experiment to a file, to start your own from')
    .argument('<experiment>', 'a built-in experiment')
    .argument('[file]', 'where to write it (default: its id, with .yaml)')
    .action(async (experiment, file) => (await import('./copy.js')).copy(experiment, file));

  program
    .command('schema')
    .description('print the JSON Schema of experiment files, for an editor')
    .action(async () => {
      const { experimentSchema } = await import('@bayesgym/experiments');
      process.stdout.write(`${JSON.stringify(experimentSchema())}\n`);
    });
}
