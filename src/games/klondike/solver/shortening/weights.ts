import type { KlondikeRules } from '../../rules.ts';

/** What each thing counts for when boards are ranked, in about hundredths of a move. */
export interface Weights {
  readonly cardHome: number;
  /** A rank that is home in all four suits. */
  readonly rankHome: number;
  readonly passLeft: number;
  readonly stockTurn: number;
  readonly stockCard: number;
  readonly wasteCard: number;
  /** Each rank that a waste card is short of a king: low cards are wanted sooner. */
  readonly wasteLowness: number;
  /** A waste card over a lower one of its suit. */
  readonly wasteBlocker: number;
  /** A card that still lies where it was dealt. */
  readonly dealtCard: number;
  /** Such a card over a lower one of its suit. */
  readonly dealtBlocker: number;
  /** Each card under it. */
  readonly dealtHeight: number;
  /** Each rank by which it is above the lowest card under it. */
  readonly dealtOvershoot: number;
}

// Fitted one at a time to the mean length of a narrow beam's wins, on about 180 numbered deals for each draw.
const BY_DRAW: Record<KlondikeRules['draw'], Weights> = {
  1: {
    cardHome: 100,
    rankHome: 50,
    passLeft: 300,
    stockTurn: 100,
    stockCard: 60,
    wasteCard: 130,
    wasteLowness: 6,
    wasteBlocker: 50,
    dealtCard: 0,
    dealtBlocker: 70,
    dealtHeight: 27,
    dealtOvershoot: 6,
  },
  3: {
    cardHome: 100,
    rankHome: 20,
    passLeft: 300,
    stockTurn: 70,
    stockCard: 120,
    wasteCard: 100,
    wasteLowness: 2,
    wasteBlocker: 85,
    dealtCard: 40,
    dealtBlocker: 70,
    dealtHeight: 15,
    dealtOvershoot: 6,
  },
};

export function weightsFor({ draw }: KlondikeRules): Weights {
  return BY_DRAW[draw];
}
