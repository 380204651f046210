const LONGEST = 80;

/** A value for an error message, on one short line. Strings are quoted, so that "200" is not mistaken for 200. */
export function show(value: unknown): string {
  const text = describe(value, 3);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

function describe(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (depth === 0) return '…';
  if (isList(value)) {
    const first: unknown[] = Array.prototype.slice.call(value, 0, LONGEST / 2);
    return `[${first.map((entry) => describe(entry, depth - 1)).join(', ')}]`;
  }
  const fields = Object.entries(value).map(([key, entry]) => `${key}: ${describe(entry, depth - 1)}`);
  return `{ ${fields.join(', ')} }`;
}

/** An array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !isList(value);
}

/** The error for a value that breaks a rule: who, which value, what is allowed and what was given. */
export function invalid(owner: string, name: string, allowed: string, given: unknown): RangeError {
  const error = new RangeError(`${owner}: ${name} must be ${allowed}, got ${show(given)}`);
  // With this, a reader of files can point at the line that gave the value.
  return Object.defineProperty(error, 'subject', { value: `${owner}: ${name}` });
}
