import { gridWorld } from '@bayesgym/envs';
import { expect, test } from 'vitest';

function walk(options, moves) {
  const env = gridWorld(options);
  env.reset();
  return [...moves]
    .map((move) => env.step('URDL'.indexOf(move)))
    .map((step) => [step.observation, step.reward, step.terminated]);
}

test('walls and edges stop a move; goals and pits pay on entry and end the episode', () => {
  const options = { map: 'S#G/.../.X.', stepReward: -0.1, goalReward: 5, pitReward: -7 };
  expect(walk(options, 'RULDRRRU').map(([state]) => state)).toEqual([0, 0, 0, 3, 4, 5, 5, 2]);
  expect(walk(options, 'DRRU').slice(-2)).toEqual([
    [5, -0.1, false],
    [2, 5, true],
  ]);
  expect(walk(options, 'DRD').at(-1)).toEqual([7, -7, true]);
});

test('in a continuing world the next action on the goal is paid for each flag, and leads to the start', () => {
  expect(walk({ map: 'SFFG', continuing: true }, 'RRRU')).toEqual([
    [5, 0, false],
    [14, 0, false],
    [15, 0, false],
    [0, 2, false],
  ]);
});

test.each([
  'S.#\r\n..G\r\n',
  '\uFEFFS.#\n\n..G\n\n',
  'S.#\r..G',
  '  s.#  \n\t..g',
  'S . #\n. . G',
  'S\t.\t#\n.\t.\tG',
  'S.# / ..G',
])('the map %j is read like a clean one', (map) => {
  expect(gridWorld({ map }).snapshot()).toEqual(gridWorld({ map: ['S.#', '..G'] }).snapshot());
});

test.each([
  [' \n', 'map is empty'],
  ['..G', 'map has no start'],
  ['S..\n.G', 'map has 2 cells in row 2, but 3 in row 1'],
  ['####\n#S G\n####', 'map has " " in row 2, column 3; use "S" (start)'],
  ['S…G', 'map has "…" (U+2026) in row 1, column 2'],
  [`S${'F'.repeat(40)}G`, 'the number of states'],
  [`S${'.'.repeat(1e6)}`, 'more than 1000000 cells'],
  [5, 'map must be text, or a list of rows'],
])('bad map %# is refused with its cause', (map, message) => {
  expect(() => gridWorld({ map })).toThrow(message);
});
