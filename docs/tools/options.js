import { SUPPLIED } from '@bayesgym/experiments';
import { code, plain, table } from './markdown.js';

/** The manual describes these once, for all agents and all environments. */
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
  return choices ? choices.map(code).join(', ') : plain(allowed.replaceAll('>=', '≥').replaceAll('<=', '≤'));
}

const describe = (declared) => ({
  default: describeDefault(declared),
  meaning: `${plain(declared.description)} (${describeAllowed(declared)})`,
});

/** An option that several parts declare alike has one row. */
export function optionsTable(parts) {
  const rows = new Map();
  for (const part of parts) {
    for (const [name, declared] of ownOptions(part)) {
      const key = JSON.stringify([name, describe(declared)]);
      if (!rows.has(key)) rows.set(key, { name, declared, owners: [] });
      rows.get(key).owners.push(code(part.name));
    }
  }
  if (rows.size === 0) return '';
  const areShared = [...rows.values()].every(({ owners }) => owners.length === parts.length);
  const whose = (owners) => (owners.length === parts.length ? 'all' : owners.join(', '));
  return table(
    Array.from(rows.values(), ({ name, declared, owners }) => ({
      of: areShared ? '' : whose(owners),
      option: code(name),
      ...describe(declared),
    })),
  );
}
