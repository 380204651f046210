const RANGE = 2 ** 52;

function mix(value: number, salt: number): number {
  let bits = Math.imul(value ^ salt, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

function term(sample: number, action: number): number {
  const half = (salt: number): number => mix(mix(sample, salt) + action, salt) >>> 6;
  return half(0x9e3779b9) * 2 ** 26 + half(0x7f4a7c15);
}

/** A policy's hash is a sum over its samples, so a change costs one step and no policy need be kept to see a cycle. */
export function rehash(hash: number, sample: number, before: number, after: number): number {
  const sum = hash + (term(sample, after) - term(sample, before));
  return sum < 0 ? sum + RANGE : sum < RANGE ? sum : sum - RANGE;
}
