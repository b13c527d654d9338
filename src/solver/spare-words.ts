// Most searches are over in less time than it takes to allocate their tables, so small tables are used again.

const LONGEST_KEPT = 1 << 15;
const MOST_OF_A_LENGTH = 4;

const spares = new Map<number, Int32Array[]>();

/** All zeros, like a new one. */
export function borrowWords(length: number): Int32Array {
  return spares.get(length)?.pop()?.fill(0) ?? new Int32Array(length);
}

/** For words that nothing will touch again. */
export function returnWords(words: Int32Array): void {
  if (words.length > LONGEST_KEPT) return;
  const alike = spares.get(words.length);
  if (alike === undefined) spares.set(words.length, [words]);
  else if (alike.length < MOST_OF_A_LENGTH) alike.push(words);
}
