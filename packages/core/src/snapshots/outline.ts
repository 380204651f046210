/** The encoder's own limit, so that whatever can be written can be read. */
const DEEPEST = 100;

/**
 * Walks a MessagePack body without building anything. The decoder allocates each list at the length that it claims, so
 * a few bytes of nested claims could otherwise take gigabytes. Only the types that `writeSnapshot` uses are known.
 */
export function checkOutline(body: Uint8Array): void {
  let at = 0;
  const unsigned = (bytes: number): number => {
    let value = 0;
    for (let byte = 0; byte < bytes; byte++) value = value * 256 + (body[at++] ?? 0);
    return value;
  };
  const skip = (bytes: number): void => {
    at += bytes;
  };

  function value(depth: number): void {
    if (depth > DEEPEST) throw new RangeError(`it is nested more than ${DEEPEST} deep`);
    const type = unsigned(1);
    let children = 0;
    if (type >> 4 === 0x8) children = 2 * (type & 15);
    else if (type >> 4 === 0x9) children = type & 15;
    else if (type >> 5 === 0b101) skip(type & 31);
    else if (type >= 0xc4 && type <= 0xc6) skip(unsigned(1 << (type - 0xc4)));
    else if (type >= 0xc7 && type <= 0xc9) skip(unsigned(1 << (type - 0xc7)) + 1);
    else if (type === 0xcb) skip(8);
    else if (type >= 0xd4 && type <= 0xd8) skip((1 << (type - 0xd4)) + 1);
    else if (type >= 0xd9 && type <= 0xdb) skip(unsigned(1 << (type - 0xd9)));
    else if (type >= 0xdc && type <= 0xdf) children = unsigned(type & 1 ? 4 : 2) * (type >= 0xde ? 2 : 1);
    else if (type !== 0xc0 && type !== 0xc2 && type !== 0xc3 && at <= body.length) {
      throw new RangeError(`it holds a value of the unknown type ${type}`);
    }
    if (at + children > body.length) throw new RangeError('it claims more contents than it has');
    for (let child = 0; child < children; child++) value(depth + 1);
  }

  value(1);
}
