/** The shortcuts of the search. Each is argued where it is used, and none may change a verdict. */
export const FULL_PRUNING = {
  /** Cards that are safe go home at once. See `Board.settle`. */
  safeCards: true,
  /** With take-back, a guest that can go home does. See `Board.settle`. */
  eagerHome: true,
  /** Cards come down only to support another move. See `Successors`. */
  lazySupport: true,
  /** A free talon card goes home only for another to follow it. See `Successors`. */
  lazyRising: true,
  /** A column is emptied only for a king. See `Successors`. */
  lazyEmptying: true,
  /** A state is searched again only for talon cards that are new to it. See `Search`. */
  talonDominance: true,
  /** A state is dropped when even a far easier game is lost from it. See `relaxed.ts`. */
  relaxation: true,
  /** A deal is lost if it is lost with take-back and part of the talon set free. See `decide.ts`. */
  easierGames: true,
  /** A greedy try at a win comes before any search. See `dive.ts`. */
  dive: true,
};

export type Pruning = Readonly<typeof FULL_PRUNING>;
