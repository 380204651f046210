const ARRAYS = { Float64Array, Float32Array, Int32Array, Uint32Array, Uint8Array };

type Tagged = { $: keyof typeof ARRAYS | 'number'; value: string };

/** JSON that loses nothing: a typed array is its bytes in base64, and NaN and the infinities are spelt out. */
export function toExactJson(data: unknown): string {
  return JSON.stringify(data, tag);
}

/** The same for people to read: a typed array becomes a plain list. */
export function toListedJson(data: unknown, indent?: number): string {
  const list = (key: string, value: unknown): unknown =>
    ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : tag(key, value);
  return JSON.stringify(data, list, indent);
}

export function fromExactJson(text: string): unknown {
  return JSON.parse(text, untag);
}

function tag(_key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) return { $: 'number', value: String(value) };
  if (!ArrayBuffer.isView(value)) return value;
  const bytes = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  return { $: value.constructor.name, value: bytes.toString('base64') };
}

function untag(_key: string, entry: unknown): unknown {
  const { $: type, value } = (entry ?? {}) as Tagged;
  if (type === 'number') return Number(value);
  if (typeof type !== 'string' || !Object.hasOwn(ARRAYS, type)) return entry;
  // A Buffer may start anywhere in a shared pool, and an array of doubles may not.
  return new ARRAYS[type](new Uint8Array(Buffer.from(value, 'base64')).buffer);
}
