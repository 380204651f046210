import { box, discrete } from '@bayesgym/core';
import { logWriter, readLog, readLogStream } from '@bayesgym/decisions';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const rowsOf = (log) =>
  Array.from(log, (row) => [row.observation, row.action, row.reward, row.nextObservation, row.terminated]);

const HEADER = 'observation,action,reward,next_observation,terminated\n';
const CLEAN = `${HEADER}0,1,0.5,1,false\n1,0,-1250,0,true\n`;

test.each([
  ['clean', CLEAN],
  ['semicolons', 'observation;action;reward;next_observation;terminated\r\n0;1;0,5;1;FALSE\r\n1;0;-1.250,0;0;WAHR\r\n'],
  ['tabs and a mark', `\uFEFF${CLEAN.replaceAll(',', '\t')}`],
  ['pandas', `,${HEADER}0,0.0,1.0,0.5,1.0,False\n1,1.0,0.0,-1.25e3,0.0,True`],
  [
    'a title',
    `Export, May\n\nsep=,\n Reward ,Next Observation,ACTION,terminated,observation\n,,,,\n.5,1,1,0,0\r-1250,0,0,1,1`,
  ],
  ['quotes', `${HEADER}"0", "1", "0,5","1","no"\n${HEADER}1,0,"-1,250.00",0,yes\n`],
  [
    'JSON Lines',
    '{"observation":0,"action":1,"reward":0.5,"nextObservation":1,"terminated":false}\n\n' +
      '{"Action":0,"observation":1,"reward":"-1250","next_observation":0,"terminated":1,"truncated":false}',
  ],
])('a log saved with %s reads as the same rows, however it is cut into pieces', async (_name, text) => {
  const expected = [
    [0, 1, 0.5, 1, false],
    [1, 0, -1250, 0, true],
  ];
  const letters = async function* () {
    yield* text;
  };
  for (const log of [readLog(text), await readLogStream(letters())]) {
    expect(rowsOf(log)).toEqual(expected);
    expect(log.spec).toEqual({ observation: discrete(2), action: discrete(2) });
  }
});

test.each(['"[0.5, -2]"', '[ 0.5 -2. ]', '"(0.5, -2)"', '"[np.float64(0.5), np.float64(-2.0)]"', '"[0.5\n -2]"'])(
  'the cell %s is a vector',
  (cell) => {
    const log = readLog(`observation,action,reward\n${cell},0,1\n[1 3],0,1`);
    expect([...log][0].observation).toEqual([0.5, -2]);
    expect(log.spec).toEqual({ observation: box({ low: [0.5, -2], high: [1, 3] }), action: discrete(1), horizon: 1 });
  },
);

test.each([
  ['0,1,,1,false', 'line 4, column "reward": the value is missing'],
  ['0,1, ,1,false', 'line 4, column "reward": the value is missing'],
  ['0,1,NaN,1,false', 'line 4, column "reward"'],
  ['0,1,0x10,1,false', 'line 4, column "reward"'],
  ['0,1,1e999,1,false', 'line 4, column "reward"'],
  ['0,,1,1,false', 'line 4, column "action": the value is missing'],
  ['0,jump,1,1,false', 'line 4, column "action": "jump" stands among'],
  ['0,1.5,1,1,false', 'line 4, column "action"'],
  ['0,-1,1,1,false', 'line 4, column "action"'],
  ['NA,1,1,1,false', 'line 4, column "observation": the value is missing'],
  ['0,1,1,,false', 'line 4, column "next_observation": the value is missing'],
  ['0,1,1,1', 'line 4, column "terminated": the value is missing'],
  ['0,1,1,1,2', 'line 4, column "terminated"'],
  ['0,1,0,5,1,false', 'line 4: the row has 6 cells'],
  ['0,1,"1,1,false', 'line 4: a quote is opened here'],
  ['0,1,"1,234",1,false', 'line 4, column "reward": the comma in "1,234" could mark decimals or thousands'],
  ['70000,1,1,1,false', 'could be a quantity, names or state numbers'],
  ['x'.repeat(1_000_001), 'line 4: the line is longer than the limit'],
])('a bad row (%#) is reported with its place', (row, message) => {
  expect(() => readLog(`${CLEAN}${row}\n`)).toThrow(message);
});

test.each([
  ['', 'it is empty'],
  [HEADER, 'no rows'],
  ['state,action,reward\n0,0,1', 'no column "observation"'],
  ['observation,action,gain\n0,0,1', 'line 1: there is no column "reward"'],
  ['observation,action,reward,next_state,done\n0,0,1,0,0', 'no column "next_observation"'],
  ['observation,action,reward,next_observation,done\n0,0,1,0,0', 'no column "terminated"'],
  ['observation_0,observation_2,action,reward\n0,0,1,0', 'observation_1 is missing'],
  ['action,reward,Reward\n0,0,1', 'columns 2 and 3'],
  ['action,reward\nLeft,1\nleft,1', 'line 3, column "action": "left" is spelled almost like "Left"'],
  ['action;reward\n0;1.234', '--decimal'],
  ['action,reward,probability\n0,0.8', 'line 2: the row has 2 cells'],
  ['observation,action,reward\n(1.5),0,1\n2.5,0,1\n0.5,0,1', 'line 2, column "observation"'],
  ['action,reward,probability\n0,1,0', 'line 2, column "probability"'],
  ['{"action":0,"reward":1}\n{"action":0,"reward":NaN}', 'line 2, column "reward"'],
  ['{"action":0,"reward":1}\n{"action":0,"reward":null}', 'line 2, column "reward": the value is missing'],
  ['{"action":0,"reward":1}\n{"action":0,"reward":1,"terminated":true}', 'line 1, column "terminated"'],
  ['{"action":0,"reward":1}\n{"action":0,', 'line 2: each line must be one whole JSON object'],
  [`action,reward${',x'.repeat(10_000)}`, 'more than 10,000 columns'],
  [`action,reward\n${Array.from({ length: 10_001 }, (_, i) => `a${i},1\n`).join('')}`, '10,000 distinct actions'],
])('an unclear log (%#) is refused with the cause', (text, message) => {
  expect(() => readLog(text)).toThrow(message);
});

test('the decimal mark can be given', () => {
  const reward = (decimal) => [...readLog('action;reward\n0;1.234', { decimal })][0].reward;
  expect([reward('point'), reward('comma')]).toEqual([1.234, 1234]);
});

test("labels are sorted unless given, and columns may have the user's names", () => {
  const text = 'page,offer,paid\nhome,tea,1\ncart,coffee,0';
  const columns = { observation: 'page', action: 'offer', reward: 'paid' };
  const log = readLog(text, { columns });
  expect([log.observationLabels, log.actionLabels]).toEqual([
    ['cart', 'home'],
    ['coffee', 'tea'],
  ]);
  expect(rowsOf(log)[0]).toEqual([1, 1, 1, 1, true]);
  expect([...readLog(text, { columns, actions: ['tea', 'milk', 'coffee'] })].map((row) => row.action)).toEqual([0, 2]);
  expect(() => readLog(text, { columns, actions: ['tea'] })).toThrow('line 3, column "offer": unknown action "coffee"');
  expect(() => readLog(CLEAN, { actions: 1 })).toThrow('line 2, column "action": unknown action "1"');
});

test('action numbers with gaps are labels, so that no untried action appears', () => {
  const log = readLog('action,reward\n10,1\n5,0');
  expect(log.actionLabels).toEqual(['5', '10']);
  expect([...log].map((row) => row.action)).toEqual([1, 0]);
});

test('interleaved episodes come apart, each with its own next actions', () => {
  const log = readLog(`episode,${HEADER}a,0,0,1,1,0\nb,1,1,2,1,0\nb,1,0,3,0,1\na,1,1,4,0,0`);
  expect(Array.from(log, (row) => [row.reward, row.nextAction, row.startsEpisode])).toEqual([
    [2, 0, true],
    [3, undefined, false],
    [1, 1, true],
    [4, undefined, false],
  ]);
});

test.each(['csv', 'jsonl'])('whatever is written as %s reads back the same', (format) => {
  const awkward = fc.constantFrom(
    '=1+1',
    "'",
    "'=a",
    '007',
    '1.0',
    'TRUE',
    'NA',
    ' a',
    'a\n"b"\n',
    'a,b',
    'a;=b',
    '[1]',
    ' ',
  );
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const labels = fc.uniqueArray(fc.oneof(awkward, fc.string({ minLength: 1 })), { minLength: 1, maxLength: 5 });
  const roundTrip = fc.property(labels, number, number, (actions, x, reward) => {
    const spec = { observation: box({ low: [0], high: [1] }), action: discrete(actions.length) };
    let text = '';
    const writer = logWriter({ spec, actions, format }, (line) => (text += line));
    const rows = actions.map((_, action) => [[x], action, reward, [reward], false]);
    for (const [observation, action, reward, nextObservation, terminated] of rows) {
      writer.write({ observation, action, reward, nextObservation, terminated, nextAction: action });
    }
    const log = readLog(text, { actions });
    expect(rowsOf(log)).toEqual(rows);
    expect(Array.from(log, (row) => row.nextAction)).toEqual([...actions.keys()]);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 300 });
});

test('a label that a spreadsheet would compute or convert is written as text', () => {
  const actions = ['007', '=1+1', 'NA', 'tea'];
  let text = '';
  const writer = logWriter(
    { spec: { observation: discrete(1), action: discrete(4) }, actions },
    (line) => (text += line),
  );
  for (const action of actions.keys())
    writer.write({ observation: 0, action, reward: 1, nextObservation: 0, terminated: true });
  expect(
    text
      .trim()
      .split('\n')
      .map((line) => line.split(',')[2]),
  ).toEqual(['action', "'007", "'=1+1", "'NA", 'tea']);
  expect(readLog(text).actionLabels).toEqual(actions);
});
