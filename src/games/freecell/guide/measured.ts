// A test holds these figures to docs/games/freecell.md.

export const FEWER_CELLS_DEALS = 1000;

/** How many of those deals the solver wins. */
export const WON_WITH_FEWER_CELLS = [
  { cells: 3, won: 989 },
  { cells: 2, won: 785 },
  { cells: 1, won: 212 },
] as const;
