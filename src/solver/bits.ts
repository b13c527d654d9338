// Small sets, held as the bits of a 32-bit word.

export function lowestBit(bits: number): number {
  return bits & -bits;
}

/** The index of the highest set bit. */
export function bitIndex(bits: number): number {
  return 31 - Math.clz32(bits);
}

export function lowestBitIndex(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** How many bits there are up to and including the highest set one. */
export function bitLength(bits: number): number {
  return 32 - Math.clz32(bits);
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x5555_5555);
  const nibbles = (pairs & 0x3333_3333) + ((pairs >>> 2) & 0x3333_3333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}
