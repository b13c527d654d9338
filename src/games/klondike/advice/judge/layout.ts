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

export const SLOT = starts({ kinds: 26, chains: 24, suits: 8, columns: 21, talon: 24, groups: 8, totals: 5 });

export const ROW = starts({
  nothing: 1,
  kind: 91 * 13,
  chain: 21 * 21 * 4,
  comingUp: 4 * 6 * 6 * 6,
  height: 14 * 6,
  open: 8,
  base: 14 * 13,
  baseHosts: 14 * 21,
  baseGap: 14 * 4 * 6,
  talon: 24 * 7 * 6,
  group: 8 * 64,
  size: 12 * 13,
  prospects: 3 * 8 * 4,
  kings: 4 * 5,
  rules: 12 * 3 * 2,
  turning: 3 * 25,
});

export const SHAPE: Shape = { rows: ROW.count, slots: SLOT.count, heads: 1 };
