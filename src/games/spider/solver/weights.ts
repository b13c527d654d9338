/** What each kind of disorder costs, in whole numbers. A won game costs nothing. */
export interface Weights {
  readonly hiddenCard: number;
  /** A card on the next higher rank of another suit. */
  readonly offSuit: number;
  /** A card on any other rank. */
  readonly gap: number;
  /** Added to a gap where the card lies on a lower one, which may be waiting for it. */
  readonly blocking: number;
  /** Added to a column's lowest gap and less to each later one, so that nearly clear columns are cleared first. */
  readonly firstGap: number;
  readonly usedColumn: number;
  /** In place of `usedColumn`, since a king has nowhere better to go. */
  readonly kingsColumn: number;
  readonly unfinishedSet: number;
}

/** Tuned by play. Hidden cards and empty columns count for more than when every card is known. */
export const BLIND_WEIGHTS: Weights = {
  hiddenCard: 24,
  offSuit: 30,
  gap: 8,
  blocking: 8,
  firstGap: 10,
  usedColumn: 54,
  kingsColumn: 48,
  unfinishedSet: 16,
};

/** Tuned by play. Another suit costs more than a gap, so a search builds on one only when that gains something. */
export const SOLVING_WEIGHTS: Weights = {
  hiddenCard: 8,
  offSuit: 20,
  gap: 13,
  blocking: 1,
  firstGap: 0,
  usedColumn: 13,
  kingsColumn: 8,
  unfinishedSet: 8,
};
