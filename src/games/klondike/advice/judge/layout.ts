import { type Shape, starts } from '../../../../advice/network/weights.ts';

/*
 * A card's code has three bits for its place: home, guest, base, talon in reach, talon in reach within the outlook,
 * the rest of the talon, or unseen. The fourth says that it is "lively": the outlook moves it on, or would.
 */

/** Merges the two distant parts of the talon. */
export const PLAIN_PLACE = Uint8Array.of(0, 1, 2, 3, 4, 4, 5, 0);
const CARD_CLASS = Uint8Array.of(0, 1, 2, 3, 4, 5, 6, 0, 0, 7, 8, 9, 10, 11, 12, 0);

/** Numbers the unordered pairs of classes, for two codes in a byte. */
function pairTable(classOf: (code: number) => number): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, codes) => {
    const classes = [classOf(codes & 15), classOf(codes >> 4)];
    const high = Math.max(...classes);
    return (high * (high + 1)) / 2 + Math.min(...classes);
  });
}

export const KIND_CLASS = pairTable((code) => CARD_CLASS[code]!);
export const PLAIN_KIND_CLASS = pairTable((code) => PLAIN_PLACE[code & 7]!);
export const RANK_BAND = Uint8Array.of(0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3);
export const TALON_RANK_BAND = Uint8Array.of(0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6);

export const SLOT = starts({
  kinds: 26,
  chains: 24,
  suits: 8,
  columns: 28,
  totals: 7,
  turned: 6,
  talon: 24,
  limitedTalon: 24,
});

export const ROW = starts({
  nothing: 1,
  kind: 91 * 13,
  chain: 21 * 21 * 4,
  comingUp: 4 * 6 * 6 * 6,
  height: 14 * 6,
  open: 8,
  base: 7 * 4 * 13,
  baseHosts: 14 * 21,
  baseGap: 14 * 4 * 6,
  ladder: 14 * 3 * 3 * 3 * 3,
  size: 12 * 13,
  prospects: 3 * 8 * 4,
  kings: 4 * 5,
  rules: 12 * 3 * 2,
  useful: 8 * 5 * 12,
  uses: 8 * 8 * 5,
  useless: 16 * 22,
  turning: 3 * 25,
  reveals: 4 * 4 * 4 * 4 * 2,
  takes: 10 * 10,
  talonLeft: 25 * 12,
  greedyHome: 27 * 12,
  choices: 10 * 10,
  talon: 24 * 7 * 4 * 3,
  limitedTalon: 4 * 6 * 3 * 3 * 3 * 3,
});

/** The later layers differ by the cards face down or, where passes are limited, by the pass. */
export const SHAPE: Shape = { rows: ROW.count, slots: SLOT.count, heads: 4 };
