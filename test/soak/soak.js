// npm run soak [-- --steps 1000000 --seconds 10 --seed 1 AGENT...]
// Each trial runs for that many steps, or until it has spent that many seconds of CPU time.
import { parseArgs } from 'node:util';
import { tasks } from './tasks.js';
import { agents, trial } from './trial.js';

const number = (fallback) => ({ type: 'string', default: String(fallback) });
const { values, positionals: ids } = parseArgs({
  options: { steps: number(1_000_000), seconds: number(10), seed: number(1) },
  allowPositionals: true,
});
const settings = Object.fromEntries(Object.entries(values).map(([name, text]) => [name, Number(text)]));
for (const [name, value] of Object.entries(settings)) {
  if (!(value >= 0)) throw new RangeError(`soak: --${name} must be a number >= 0, got "${values[name]}"`);
}
const unknown = ids.filter((id) => !agents.some((factory) => factory.id === id));
if (unknown.length > 0) throw new RangeError(`soak: there is no agent "${unknown[0]}"`);

console.log(`Each trial has ${settings.steps} steps, or ${settings.seconds} s of CPU time.`);
for (const factory of agents.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
  const trials = tasks.flatMap((task) => {
    const result = trial(factory, task, settings);
    return result ? [{ name: task.name, ...result }] : [];
  });
  const failed = trials.filter(({ faults }) => faults.length > 0);
  const steps = trials.map((result) => result.steps);
  const range = `${Math.min(...steps)} to ${Math.max(...steps)} steps`;
  console.log(`${factory.id}: ${trials.length - failed.length} of ${trials.length} tasks passed, in ${range}`);
  for (const { name, steps, faults } of failed) console.log(`  ${name}, after ${steps} steps: ${faults.join('; ')}`);
  if (failed.length > 0) process.exitCode = 1;
}
