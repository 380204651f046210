import { makeProgram } from '../../apps/cli/dist/program.js';
import { code, plain, table } from './markdown.js';

const program = makeProgram();
const help = program.createHelp();

export function commandsTable() {
  const commands = help.visibleCommands(program).filter((command) => command.name() !== 'help');
  return table(
    commands.map((command) => ({
      command: code(help.subcommandTerm(command).replace(' [options]', '')),
      'what it does': plain(command.description()),
    })),
  );
}

export function flagsTable(name) {
  const { options } = program.commands.find((command) => command.name() === name);
  return table(options.map((flag) => ({ flag: code(flag.flags), meaning: plain(help.optionDescription(flag)) })));
}
