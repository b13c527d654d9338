// A yardstick for times taken on different machines: fill hash tables of three sizes, as a search does.

/** The yardstick's time on the machine that lonelybot's times in deals.tsv are from. Other work would void it. */
const REFERENCE_MS = 350;
const RUNS = 5;
const TABLES = [
  { slots: 1 << 16, fillings: 64 },
  { slots: 1 << 20, fillings: 4 },
  { slots: 1 << 23, fillings: 1 },
];
const WORDS_PER_SLOT = 2;
const SHIFTS_PER_KEY = 8;

/** Gives the seed to go on from, so that no two fillings are alike. */
function fillHalf(table: Int32Array, seed: number): number {
  const mask = table.length / WORDS_PER_SLOT - 1;
  let key = seed;
  table.fill(0);
  for (let left = (mask + 1) >> 1; left > 0; left--) {
    for (let shift = 0; shift < SHIFTS_PER_KEY; shift++) {
      key ^= key << 13;
      key ^= key >>> 17;
      key ^= key << 5;
    }
    let slot = key & mask;
    while (table[WORDS_PER_SLOT * slot] !== 0) slot = (slot + 1) & mask;
    table[WORDS_PER_SLOT * slot] = key;
    key = (key + slot) | 1;
  }
  return key;
}

function yardstickMs(): number {
  const startedAt = performance.now();
  let seed = 1;
  for (const { slots, fillings } of TABLES) {
    const table = new Int32Array(WORDS_PER_SLOT * slots);
    for (let filling = 0; filling < fillings; filling++) seed = fillHalf(table, seed);
  }
  return performance.now() - startedAt;
}

/** How many times slower than the reference machine this one is right now. */
export function slowness(): number {
  const times = Array.from({ length: RUNS }, yardstickMs).toSorted((one, other) => one - other);
  return times[RUNS >> 1]! / REFERENCE_MS;
}
