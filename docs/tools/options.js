import { SUPPLIED } from '@bayesgym/experiments';
import { code, plain, table } from './markdown.js';

/** The manual describes these once, for all agents, environments or seats. */
const isCommon = ({ kind }, name) =>
  SUPPLIED.includes(name) || name === { agent: 'discount', env: 'maxSteps' }[kind] || name === 'others';

export const ownOptions = (part) => Object.entries(part.options).filter(([name]) => !isCommon(part, name));

function describeDefault({ derivedDefault, default: fallback, required }) {
  if (derivedDefault) return plain(derivedDefault.description);
  if (fallback === undefined) return required ? 'required' : '';
  return code(typeof fallback === 'number' ? Number(fallback.toPrecision(6)) : [fallback].flat().join(', '));
}

function describeAllowed({ type, kind, allowed = type }) {
  if (type === 'part' && kind === 'encoder') return 'an encoder';
  const choices = allowed.match(/(?<=")[\w-]+(?=")/g);
  return choices ? choices.join(', ') : plain(allowed.replaceAll('>=', '≥').replaceAll('<=', '≤'));
}

const describe = (declared) => ({
  default: describeDefault(declared),
  meaning: `${plain(declared.description)}<br>_${describeAllowed(declared)}_`,
});

/** An option that several parts declare alike has one row, which names them unless it is all of them. */
export function optionsTable(parts) {
  const rows = new Map();
  for (const part of parts) {
    for (const [name, declared] of ownOptions(part)) {
      const key = JSON.stringify([name, describe(declared)]);
      if (!rows.has(key)) rows.set(key, { name, declared, owners: [] });
      rows.get(key).owners.push(part.name);
    }
  }
  const isShared = ({ owners }) => owners.length === parts.length;
  const sharedFirst = [...rows.values()].sort((a, b) => isShared(b) - isShared(a));
  return table(
    sharedFirst.map((row) => ({
      option: code(row.name) + (isShared(row) ? '' : ` of ${row.owners.join(', ')}`),
      ...describe(row.declared),
    })),
  );
}

export const allOptionsTable = (options) =>
  table(Object.entries(options).map(([name, declared]) => ({ option: code(name), ...describe(declared) })));
