import { catalogueTable, mixesTable } from './catalogue.js';
import { commandsTable, flagsTable } from './commands.js';
import { optionsTable } from './options.js';
import { selectParts } from './parts.js';

const TABLES = {
  catalogue: (words) => catalogueTable(selectParts(words)),
  options: (words) => optionsTable(selectParts(words)),
  mixes: () => mixesTable(selectParts(['agent'])),
  commands: commandsTable,
  flags: ([command]) => flagsTable(command),
};

const MARKED = /^<!-- generated: (.+?) -->$.*?^<!-- end -->$/gms;

/** What the markers of a page ask for, such as `['options', 'psrl']`. */
export const requestsIn = (text) => Array.from(text.matchAll(MARKED), ([, request]) => request.split(' '));

export const withFreshTables = (text) =>
  text.replace(MARKED, (_marked, request) => {
    const [kind, ...words] = request.split(' ');
    return `<!-- generated: ${request} -->\n\n${TABLES[kind](words)}\n\n<!-- end -->`;
  });
