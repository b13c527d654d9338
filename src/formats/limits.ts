/** A deal takes about 2 kB at most: names in full, one to a line, in UTF-16. A string counts its characters. */
export const LONGEST_DEAL_BYTES = 65_536;

/** A long game has a few hundred moves. */
export const MOST_MOVES = 20_000;
export const LONGEST_MOVE_LIST = 500_000;

export interface DealTooLarge {
  readonly code: 'deal-too-large';
  readonly limit: number;
}

export const DEAL_TOO_LARGE: DealTooLarge = { code: 'deal-too-large', limit: LONGEST_DEAL_BYTES };
