import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  builtInFiles,
  experimentSchema,
  findExperiment,
  labelOf,
  parseExperiment,
  planExperiment,
  withOverrides,
} from '@bayesgym/experiments';
import { loadExperiment, loadFactories } from '@bayesgym/experiments/node';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { scratchFolder } from '../../../test/support/cli.js';

const CLEAN = `envs:
  - MountainCar-v0
agents:
  - id: sarsa
    stepSize: 0.001
    encoder:
      id: rbf-grid
      centers: 4
episodes: 100
`;
const SARSA = 'envs: [MountainCar-v0]\nagents:\n  - id: sarsa\n';

async function planFile(contents, others = {}) {
  const folder = join(scratchFolder(), 'nested');
  mkdirSync(folder);
  for (const [name, text] of Object.entries({ 'study.yaml': contents, ...others }))
    writeFileSync(join(folder, name), text);
  const { experiment, locate } = await loadExperiment(join(folder, 'study.yaml'));
  const factories = await loadFactories(experiment);
  try {
    return planExperiment(experiment, factories);
  } catch (error) {
    throw locate(error);
  }
}

test.each(
  Object.entries({
    'as it is': CLEAN,
    'with a byte-order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
    'with exponents': CLEAN.replace('0.001', '1e-3').replace('100', '1E2'),
    'with ids in another case': CLEAN.replace(/MountainCar|sarsa|rbf/g, (id) => id.toUpperCase()),
    'as JSON with tabs': JSON.stringify(parse(CLEAN), null, '\t'),
    'with options under their key':
      'envs: MountainCar-v0\nepisodes: 100\n' +
      'agents: [{ id: sarsa, options: { stepSize: .001, encoder: { id: rbf-grid, options: { centers: 4 } } } }]',
    'with ids as keys':
      'envs:\n  MountainCar-v0:\nepisodes: 100\nagents:\n  - sarsa: { stepSize: 1e-3, encoder: { rbf-grid: { centers: 4 } } }',
    'with a merge': CLEAN.replace('stepSize: 0.001', '<<: { stepSize: 0.001, id: lspi }'),
  }),
)('a file %s is the same experiment', async (_form, text) => {
  expect((await planFile(text)).experiment).toEqual({
    id: 'study',
    title: 'study',
    envs: [{ id: 'MountainCar-v0' }],
    agents: [{ id: 'sarsa', options: { stepSize: 0.001, encoder: { id: 'rbf-grid', options: { centers: 4 } } } }],
    episodes: 100,
    seeds: 20,
    firstSeed: 1,
    measure: 'return',
    directory: expect.stringMatching(/nested$/),
  });
});

test.each([
  [CLEAN.replace('envs', 'environments'), 1, 'did you mean "envs"?'],
  [CLEAN.replace('Car', 'Cat'), 2, 'did you mean "MountainCar-v0"?'],
  [CLEAN.replace('stepSize', 'gamma'), 5, 'did you mean "discount"?'],
  [CLEAN.replace('0.001', '0,001'), 5, 'got "0,001"'],
  [CLEAN.replace('0.001', '[0.1, 0.2]'), 5, 'sweep: { stepSize: [0.1, 0.2] }'],
  [CLEAN.replace('rbf-grid', 'rbf_grid'), 7, 'did you mean "rbf-grid"?'],
  [CLEAN.replace('centers', 'centres'), 8, 'did you mean "centers"?'],
  [CLEAN.replace('4', '[4, 4, 4]'), 8, 'one number, or 2'],
  [CLEAN.replace('episodes', '    episodes'), 9, 'belongs at the top'],
  [CLEAN.replace('episodes: ', 'episodes:\u00A0'), 9, 'no-break space'],
  [CLEAN.replace('  - M', '\t- M'), 2, 'Tabs'],
  [CLEAN.replace('MountainCar-v0', 'Chain-v0').replace('rbf-grid', 'bias').replace('centers: 4', ''), 2, 'never ends'],
  [CLEAN.replace('MountainCar-v0', './absent.ts'), 2, './absent.ts: no such file'],
  [`${CLEAN}episodes: 5`, 10, 'given twice; line 9'],
  [`${CLEAN}---\nseeds: 2`, 10, 'second document'],
  [`${CLEAN}id: ../up`, 10, 'names a folder'],
  [`${CLEAN}encoders: [bias]`, 10, 'no agent would use'],
  [`${CLEAN}options: { lamda: 0 }`, 10, 'did you mean "lambda"?'],
  [`${CLEAN}sweep: { stepSize: [0.1, 1] }`, 10, 'would change nothing'],
  [`${CLEAN}tuning: grid`, 10, 'nothing to tune'],
  [`${CLEAN}metrics: [regrett]`, 10, 'did you mean "regret"?'],
  [`${CLEAN}sweep:\n  encoder.widht: [1, 2]`, 11, 'did you mean "width"?'],
  [`${SARSA}    traces: acumulating`, 4, 'did you mean "accumulating"?'],
  [`${SARSA}    exploration: thompson`, 3, 'this agent offers only means'],
  [`${SARSA}    seed: 1`, 4, 'firstSeed'],
  [`${SARSA}  - SARSA`, 4, 'listed twice'],
  [`${SARSA}    sweep:\n      lambda:\n        - 0\n        - 3`, 7, '<= 1, got 3'],
  [`${SARSA}    sweep:\n      lambda: { from: 0, to: 1 }`, 5, 'needs a count or a step'],
  [`${SARSA}    sweep:\n      lambda: { from: 0, to: 1, count: 3, scale: log }`, 5, 'ends above 0'],
  [`${SARSA}sweep: { lambda: [0, 1] }\ntuning: { firstSeed: 20 }`, 5, '20 to 24, overlap'],
])('mistake %# is named with its file and line', async (text, line, words) => {
  const { message } = await planFile(text).catch((error) => error);
  expect(message).toContain(`study.yaml:${line}: `);
  expect(message).toContain(words);
});

const aliases = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`);
const chained = Array.from({ length: 50 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}]`);
const thousand = '{ from: 0.1, to: 0.9, count: 1000 }';

test.each([
  ['aliases', ['a0: &a0 x', ...aliases].join('\n'), 'limit of 2000000 values'],
  ['nesting', '['.repeat(1e6), 'limit of 40 levels'],
  ['nesting by aliases', ['a0: &a0 x', ...chained].join('\n'), 'limit of 40 levels'],
  ['size', `# ${'x'.repeat(4e6)}`, 'limit of 4 MB'],
  ['a range', `${SARSA}sweep: { lambda: { from: 0, to: 1, step: 1e-12 } }`, 'limit of 200000'],
  ['a sweep', `${SARSA}sweep: { lambda: ${thousand}, discount: ${thousand} }`, 'limit of 200000'],
  [
    'two sweeps',
    `envs: [{ id: Chain-v0, sweep: { maxSteps: { from: 1, to: 1000, step: 1 } } }]\nagents: sarsa\nsweep: { lambda: ${thousand} }`,
    'limit of 200000',
  ],
  ['seeds', `${SARSA}seeds: 1e9`, 'limit of 1000000'],
  ['encodings', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'), 'not UTF-8'],
])('a file past the limit on %s is refused', async (_limit, text, words) => {
  await expect(planFile(text)).rejects.toThrow(words);
});

describe("a user's modules", () => {
  const modules = {
    'env.mjs': `import { defineFactory, envOptions, option } from '@bayesgym/core';
      import { mountainCar } from '@bayesgym/envs';
      const options = { ...envOptions(9), threshold: option.number({ default: 1, description: 'Unused.' }) };
      export default defineFactory('env', { id: 'mine', description: '', options }, ({ seed }) => mountainCar({ seed }));`,
    'agent.mjs': "export { sarsa as default } from '@bayesgym/agents-classical';",
    'encoder.mjs': "export { rbfGrid as default } from '@bayesgym/encoders';",
  };
  const text =
    'envs: [./env.mjs]\nagents:\n  - id: ./agent.mjs\n    sweep:\n      encoder: [{ id: encoder.mjs, centers: 3 }]';

  test('are found beside the file, also inside the sweep of another', async () => {
    const [cell] = (await planFile(text, modules)).cells;
    expect(cell.resolved.options.encoder).toMatchObject({ id: 'rbf-grid', options: { centers: 3 } });
    expect(cell.resolvedEnv).toEqual({ id: './env.mjs', options: { maxSteps: 9, threshold: 1 } });
  });

  test('have their options checked like any others', async () => {
    await expect(planFile(text.replace('centers', 'centres'), modules)).rejects.toThrow(/:5: .*did you mean "centers"/);
  });

  test("never lose an option to an entry's key of the same name", async () => {
    const withEnv = (env) => planFile(text.replace('./env.mjs', env), modules);
    await expect(withEnv('{ id: ./env.mjs, threshold: 2 }')).rejects.toThrow('put the option under "options:"');
    const [{ env }] = (await withEnv('{ id: ./env.mjs, threshold: 2, options: { threshold: 3 } }')).cells;
    expect([env.threshold, env.options.threshold]).toEqual([2, 3]);
  });
});

test('entries with one id are told apart by their options, and shared options yield to their own', () => {
  const { agents } = parseExperiment(
    'envs: Chain-v0\nagents: [psrl, sarsa: { lambda: 0.5 }, sarsa: { discount: 0.5 }]\noptions: { lambda: 0 }',
  );
  expect(agents.map(labelOf)).toEqual(['psrl', 'sarsa,lambda=0.5', 'sarsa,lambda=0,discount=0.5']);
});

test.each([...builtInFiles.keys()])('the record of %s reads back as it was, whatever flags chose', (id) => {
  const whole = findExperiment(id);
  for (const experiment of [whole, withOverrides(whole, { agents: whole.agents.slice(-1), seeds: 2 })]) {
    expect(parseExperiment(JSON.stringify({ format: 1, experiment }))).toEqual(experiment);
  }
});

test('a record says which packages and modules are no longer its own', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'env.mjs'), "export { mountainCar as default } from '@bayesgym/envs';");
  const record = {
    format: 1,
    versions: { '@bayesgym/core': '0.0.0-old' },
    modules: [{ kind: 'env', id: './env.mjs', version: 'sha256 0' }],
    experiment: { envs: ['./env.mjs'], agents: ['sarsa'] },
  };
  writeFileSync(join(folder, 'experiment.json'), JSON.stringify(record));
  const { changes } = await loadExperiment(folder);
  expect(changes).toEqual([expect.stringMatching(/^@bayesgym.core was 0.0.0-old and is /), './env.mjs has changed']);
});

const manual = readFileSync(new URL('../../../docs/experiment-files.md', import.meta.url), 'utf8');
const examples = Array.from(manual.matchAll(/```yaml\n(.*?)```/gs), (match) => match[1]);

test("the manual's examples can be planned", () => {
  const own = examples.filter((text) => !text.includes('./ladder.ts'));
  // 2 × 2; 2 + 1; 2 environments × 2 encoders × (4 × 4 × 2 + 2); 2; 1.
  expect(own.map((text) => planExperiment(parseExperiment(text)).cells.length)).toEqual([4, 3, 136, 2, 1]);
});

test('the schema accepts the built-in files and the examples, and refuses mistakes', () => {
  const validate = new Ajv({ strictTypes: false }).compile(JSON.parse(JSON.stringify(experimentSchema())));
  const accepts = (text) => validate(parse(text, { merge: true }));
  expect([...builtInFiles.values(), ...examples, CLEAN].filter((text) => !accepts(text))).toEqual([]);
  const mistakes = [
    ['episodes', 'episode'],
    ['sarsa', 'sarza'],
    ['MountainCar', 'Mountain'],
    ['0.001', '-1'],
    ['centers', 'centres'],
    ['4', '4.5'],
  ];
  expect(mistakes.filter(([right, wrong]) => accepts(CLEAN.replace(right, wrong)))).toEqual([]);
});
