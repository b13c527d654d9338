import type { Grade } from '../engine/grades.ts';
import type { Move } from '../engine/move.ts';
import type { Position, View } from '../engine/position.ts';
import type { Solving } from '../solver/solver.ts';
import type { Advice, AdviceOptions, Plan, PlayOptions } from './advice.ts';
import type { Choice, Mistake } from './findings.ts';
import type { RankedMove } from './ranking.ts';

/** Judges moves on what could be seen before them. */
export interface Judge<Seen extends View = View> {
  adviceOn(view: Seen): Generator<unknown, Advice>;
  /** `isFatal` lowers the bar, for the move that lost the game. */
  judge(view: Seen, move: Move, isFatal?: boolean): Generator<unknown, Mistake | undefined>;
  /** Names what is wrong with a move that is known to be worse than that line. */
  causeOf(view: Seen, move: Move, better: readonly Move[]): string;
  /** For a losing move that is no mistake: whether it would be one for a player who remembers every card. */
  tookMemory(view: Seen, move: Move): Generator<unknown, boolean>;
  /** Whether the move leaves the chance exactly as it was. */
  changesNothing(view: Seen, move: Move): boolean;
}

/** A game's advice. All that yields does so between slices of a few milliseconds. */
export interface Adviser<Of extends Position = Position, Seen extends View = View> {
  /**
   * It is handed the view, so it cannot peek. Effort is counted in positions, never in time. `report` may be told the
   * advice with its best plan alone, before the others are weighed.
   */
  advise(view: Seen, options: AdviceOptions, report?: (best: Advice) => void): Generator<unknown, Advice>;
  /** Every legal move with its chance, from the view alone. `report` may be told rougher figures on the way. */
  rank(
    view: Seen,
    options: PlayOptions,
    report?: (soFar: RankedMove[]) => void,
  ): Generator<unknown, RankedMove[]>;
  /** Cuts a legal line into steps with reasons, which may name hidden cards. */
  planOf(position: Of, moves: readonly Move[]): Plan;
  /** Fetches what it needs for these rules, if it does not come with all of it. */
  prepare?(rules: Of['rules']): Promise<void>;
  /** For a game with a coach. */
  judgeFor?(rules: Of['rules'], style?: PlayOptions['style']): Judge<Seen>;
  /** For a game that can weigh one move sooner than it can rank them all. A forced or idle move gives nothing. */
  weigh?(view: Seen, move: Move): Generator<unknown, Choice | undefined>;
  /** For a game with grades: a new deal of that grade. */
  findDeal?(rules: Of['rules'], grade: Grade): Generator<unknown, number>;
}

/** A game as far as it takes to advise on it. */
export interface Advising extends Solving {
  readonly adviser: Adviser;
}
