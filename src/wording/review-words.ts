/** One language's verdicts on a game. Moves are counted from 1. */
export interface ReviewWords {
  readonly won: string;
  readonly stillWinnable: string;
  readonly neverWinnable: string;
  readonly winnableAtStart: string;
  lostAt(move: number): string;
  /** The solver ran out of budget on the positions in between. */
  lostBetween(first: number, last: number): string;
  winnableUntil(move: number): string;
  lostBy(move: number): string;
  readonly undecided: string;
  /** For a mistake that went against no advice with a name. */
  readonly lookAhead: string;
  readonly better: string;
  readonly badLuck: string;
  readonly unjudged: string;
  readonly wouldHaveWon: string;
}
