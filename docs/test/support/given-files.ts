import { existsSync, writeFileSync } from 'node:fs';
import { runHere } from './shell.js';

const write = (text) => (path) => writeFileSync(path, text);
const fromTemplate = (path) => runHere(['new', 'env', path.slice(0, -'.ts'.length)]);
const run = (agent) => (path) =>
  runHere(`run --env Chain-v0 --agent ${agent} --steps 20 --seeds 2 --workers 1 --out ${path}`.split(' '));

const OFFERS = write('action,reward,probability\ndiscount,1,0.5\nnone,0,0.5\ndiscount,0,0.5\nnone,0,0.5\n');

/** Files that the manual supposes its reader to have. */
const GIVEN = {
  'my-env.ts': fromTemplate,
  'my-study.yaml': write('envs: [Chain-v0]\nagents: [psrl]\n'),
  'log.csv': write('observation,action,reward,next_observation,terminated\n0.5,0,0,1.5,false\n1.5,1,1,0.5,true\n'),
  'clicks.csv': write('age,visits,offer,paid\n34,2,tea,1\n51,7,coffee,0\n'),
  'may.csv': OFFERS,
  'june.csv': OFFERS,
  'results/fu2013': run('sarsa'),
  'results/ours': run('psrl'),
  'results/baselines': run('q-learning'),
};

export async function provideFiles(args) {
  for (const path of args.map((arg) => arg.replace(/^\.\//, ''))) {
    if (Object.hasOwn(GIVEN, path) && !existsSync(path)) await GIVEN[path](path);
  }
}
