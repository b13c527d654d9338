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
  played(deed: string): string;
  /** By whether the table on show is the one before the mistake or after it. */
  readonly better: Record<'before' | 'after', (deed: string) => string>;
  readonly badLuck: string;
  readonly tookMemory: string;
  readonly unjudged: string;
  wouldHaveWon(deed: string): string;
}
