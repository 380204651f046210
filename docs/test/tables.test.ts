import { expect, test } from 'vitest';
import { ownOptions } from '../tools/options.js';
import { readManual } from '../tools/pages.js';
import { parts, selectParts } from '../tools/parts.js';
import { requestsIn, withFreshTables } from '../tools/tables.js';

const pages = readManual();

function missingFrom(table, wanted) {
  const requests = pages.flatMap(({ text }) => requestsIn(text)).filter(([kind]) => kind === table);
  const shown = requests.flatMap(([, ...words]) => selectParts(words));
  return wanted.filter((part) => !shown.includes(part)).map(({ id }) => id);
}

test.for(pages.filter(({ text }) => text.includes('\n<!-- generated')))(
  'the tables of $name are up to date',
  ({ text }) => {
    expect(requestsIn(text)).toHaveLength(text.split('\n<!-- generated').length - 1);
    expect(text, 'run `npm run docs`').toBe(withFreshTables(text));
  },
);

test('everything that can be chosen by name is in a catalogue table', () => {
  expect(missingFrom('catalogue', parts)).toEqual([]);
});

test('everything that has options is in a table of options', () => {
  const withOptions = parts.filter((part) => ownOptions(part).length > 0);
  expect(missingFrom('options', withOptions)).toEqual([]);
});
