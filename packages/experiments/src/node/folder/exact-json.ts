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
  return untag(JSON.parse(text));
}

function tag(_key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) return { $: 'number', value: String(value) };
  if (!ArrayBuffer.isView(value)) return value;
  const bytes = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  return { $: value.constructor.name, value: bytes.toString('base64') };
}

/** Works in place, several times as fast as a reviver. */
function untag(data: unknown): unknown {
  if (typeof data !== 'object' || data === null) return data;
  const { $: type, value } = data as Tagged;
  if (type === 'number') return Number(value);
  if (Object.hasOwn(ARRAYS, type)) return viewOf(ARRAYS[type], value);
  const record = data as Record<string, unknown>;
  for (const key of Object.keys(record)) if (typeof record[key] === 'object') record[key] = untag(record[key]);
  return data;
}

/** Small arrays share the memory of Node's pool, which keeps them aligned, since a buffer each would outweigh them. */
function viewOf(Type: (typeof ARRAYS)[keyof typeof ARRAYS], base64: string): ArrayBufferView {
  const { buffer, byteOffset, length } = Buffer.from(base64, 'base64');
  return new Type(buffer as ArrayBuffer, byteOffset, length / Type.BYTES_PER_ELEMENT);
}
