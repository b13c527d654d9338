// The measured figures of the games other than Klondike. A test holds them to each game's page in docs/games.

export interface Shares {
  /** The percentage of deals that the solver wins with every card known. */
  readonly known: number;
  /** The percentage won by following the quick hints. */
  readonly hinted: number;
  /** The solver left deals undecided, so more may be winnable. */
  readonly isLowerBound?: true;
}

export const FREECELL = { deals: 32_000, won: 31_999, hintedDeals: 100 } as const;
export const SPIDER_DEALS = { known: 200, hinted: 500 } as const;
/** Both shares come from the same deals, or the hints would seem to win more than can be won. */
export const PYRAMID_DEALS = 150;
/** The percentage that can be won, on a larger sample. */
export const PYRAMID_SURVEY = { deals: 1000, pyramid: 65, classicPyramid: 6.6 } as const;
/** For each of TriPeaks, Golf, Aces Up and Yukon. */
export const KIT_DEALS = 1000;

/** By preset. */
export const SHARES = {
  freecell: { known: (100 * FREECELL.won) / FREECELL.deals, hinted: 100 },
  oneSuit: { known: 100, hinted: 94.6 },
  twoSuits: { known: 100, hinted: 81.8 },
  fourSuits: { known: 100, hinted: 39.6 },
  pyramid: { known: 71.3, hinted: 70.7 },
  classicPyramid: { known: 4, hinted: 0.7 },
  tripeaks: { known: 97.5, hinted: 64.4 },
  golf: { known: 44.6, hinted: 14.2 },
  acesUp: { known: 47.2, hinted: 3.4 },
  yukon: { known: 90, hinted: 67.5, isLowerBound: true },
} as const satisfies Record<string, Shares>;
