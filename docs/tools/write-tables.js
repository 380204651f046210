import { writeFileSync } from 'node:fs';
import { readManual } from './pages.js';
import { withFreshTables } from './tables.js';

for (const { name, path, text } of readManual()) {
  const fresh = withFreshTables(text);
  if (fresh === text) continue;
  writeFileSync(path, fresh);
  console.log(`updated ${name}`);
}
