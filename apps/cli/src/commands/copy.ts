import { builtInFiles, findExperiment } from '@bayesgym/experiments';
import { asUsage } from '../arguments/usage.js';
import { invocation } from '../terminal/invocation.js';
import { writeAll } from './new.js';

export async function copy(name: string, given: string | undefined): Promise<void> {
  const { id } = await asUsage(() => findExperiment(name));
  const file = given ?? `${id}.yaml`;
  await asUsage(() => writeAll([[file, builtInFiles.get(id)!]]));
  const argument = /^\w[\w./-]*\.\w+$/.test(file) ? file : 'FILE';
  process.stdout.write(`Wrote ${file}. Make it your own, and then:\n\n  ${invocation()} run ${argument}\n`);
}
