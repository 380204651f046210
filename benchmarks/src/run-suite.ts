// Makes the measurements of the suite that its first argument names, and writes each row at once as a line of JSON.
import { writeSync } from 'node:fs';
import { type Measurement, Missing, type Row, type Suite } from './table/row.js';

async function rowOf({ measure, ...heading }: Measurement): Promise<Row> {
  try {
    return { ...heading, figures: await measure() };
  } catch (error) {
    if (error instanceof Missing) return { ...heading, lacks: error.message };
    console.error(`${heading.name}:`, error);
    return { ...heading, failure: (error as Error).message };
  }
}

const [suite, wanted = ''] = process.argv.slice(2);
const { measurements }: { measurements: Suite } = await import(`./suites/${suite}.js`);
for await (const measurement of measurements()) {
  if (measurement.name.includes(wanted)) writeSync(1, `${JSON.stringify(await rowOf(measurement))}\n`);
}
