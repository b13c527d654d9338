import type { Move } from '../games/move.ts';
import type { Position, Rules } from '../games/registry.ts';
import { Shelf } from '../games/shelf.ts';
import type { Advice, AdviceOptions, Plan } from './advice.ts';
import type { MistakeCause, Mistake } from './findings.ts';
import type { Grade } from './grades.ts';

/** What `Game.viewOf` gives. */
export interface View {
  readonly rules: Rules;
}

/** Judges moves on what could be seen before them. */
export interface Judge<Seen extends View = View> {
  adviceOn(view: Seen): Generator<unknown, Advice>;
  /** `isFatal` lowers the bar, for the move that lost the game. */
  judge(view: Seen, move: Move, isFatal?: boolean): Generator<unknown, Mistake | undefined>;
  /** Names what is wrong with a move that is known to be worse than that line. */
  causeOf(view: Seen, move: Move, better: readonly Move[]): MistakeCause;
  /** Whether the move leaves the chance exactly as it was. */
  changesNothing(view: Seen, move: Move): boolean;
}

/** A game's advice. All that yields does so between slices of a few milliseconds. */
export interface Adviser<Of extends Position = Position, Seen extends View = View> {
  /** It is handed the view, so it cannot peek. Effort is counted in positions, never in time. */
  advise(view: Seen, options: AdviceOptions): Generator<unknown, Advice>;
  /** Cuts a legal line into steps with reasons, which may name hidden cards. */
  planOf(position: Of, moves: readonly Move[]): Plan;
  /** For a game with a coach. */
  judgeFor?(rules: Of['rules']): Judge<Seen>;
  /** For a game whose winnable deals are searched for, and not only listed. */
  findDeal?(rules: Of['rules'], grade: Grade): Generator<unknown, number>;
}

export const advisers = new Shelf<Adviser>();
