import type { ExtensionCodec } from '@msgpack/msgpack';

declare const TextDecoder: new (label: string, options: object) => { decode(bytes: Uint8Array): string };

/** The encoder's own limit, so that whatever can be written can be read. */
const DEEPEST = 100;

/**
 * Reads the MessagePack types that `writeSnapshot` uses. The library's decoder allocates each list at the length that
 * it claims, so a few bytes of nested claims could take gigabytes; here a list grows only as its entries are read.
 */
export function decode(body: Uint8Array, extensions: ExtensionCodec): unknown {
  const view = new DataView(body.buffer, body.byteOffset, body.length);
  const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
  let at = 0;

  function claim(bytes: number): number {
    if (at + bytes > body.length) throw new RangeError('it claims more contents than it has');
    return bytes;
  }
  /** Returns where they start. */
  function skip(bytes: number): number {
    at += claim(bytes);
    return at - bytes;
  }
  const take = (bytes: number): Uint8Array => body.subarray(skip(bytes), at);
  const unsigned = (bytes: number): number => take(bytes).reduce((sum, byte) => sum * 256 + byte, 0);

  function extension(bytes: number): unknown {
    const type = unsigned(1);
    return extensions.decode(take(bytes), type, undefined);
  }

  function list(length: number, depth: number): unknown[] {
    const entries: unknown[] = [];
    for (let left = claim(length); left > 0; left--) entries.push(value(depth + 1));
    return entries;
  }

  function record(size: number, depth: number): Record<string, unknown> {
    const fields: Record<string, unknown> = {};
    for (let left = claim(size); left > 0; left--) {
      const key = value(depth + 1);
      if (typeof key !== 'string' || key === '__proto__') throw new RangeError('a key is not text, or is __proto__');
      fields[key] = value(depth + 1);
    }
    return fields;
  }

  function value(depth: number): unknown {
    if (depth > DEEPEST) throw new RangeError(`it is nested more than ${DEEPEST} deep`);
    const type = body[skip(1)]!;
    if (type === 0xcb) return view.getFloat64(skip(8));
    if (type === 0xc0) return null;
    if (type === 0xc2 || type === 0xc3) return type === 0xc3;
    if (type >> 4 === 0x8) return record(type & 15, depth);
    if (type >> 4 === 0x9) return list(type & 15, depth);
    if (type >> 5 === 0b101) return utf8.decode(take(type & 31));
    if (type >= 0xc4 && type <= 0xc6) return take(unsigned(1 << (type - 0xc4)));
    if (type >= 0xc7 && type <= 0xc9) return extension(unsigned(1 << (type - 0xc7)));
    if (type >= 0xd4 && type <= 0xd8) return extension(1 << (type - 0xd4));
    if (type >= 0xd9 && type <= 0xdb) return utf8.decode(take(unsigned(1 << (type - 0xd9))));
    if (type >= 0xdc && type <= 0xdf) return (type < 0xde ? list : record)(unsigned(type & 1 ? 4 : 2), depth);
    throw new RangeError(`it holds a value of the unknown type ${type}`);
  }

  const root = value(1);
  if (at < body.length) throw new RangeError('it runs on past its contents');
  return root;
}
