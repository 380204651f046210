/** JSON that keeps typed arrays as lists, and infinities as the text "Infinity" instead of null. */
export function toJson(value: unknown, indent = 2): string {
  const readable = (_key: string, entry: unknown): unknown => {
    if (entry instanceof Float64Array) return Array.from(entry);
    return typeof entry === 'number' && !Number.isFinite(entry) ? String(entry) : entry;
  };
  return `${JSON.stringify(value, readable, indent)}\n`;
}
