import type { Result } from '../cards/result.ts';
import type { Grade } from './grades.ts';
import type { Lesson } from './lessons.ts';
import type { Move } from './move.ts';
import type { Pile } from './pile.ts';
import type { Position, Rules, View } from './position.ts';
import type { Referee } from './referee.ts';
import type { Seating } from './seating.ts';
import type { AnySentences, Coded, InEachLanguage } from './words.ts';

export type Status = 'playing' | 'stuck' | 'won';

/** All that people need to play a game. It has a feature because it hands over what the feature needs. */
export interface Game<
  Of extends Position = Position,
  Seen extends View = View,
  Refusal extends Coded = Coded,
> extends Referee<Of, Seen, Refusal> {
  readonly seating: Seating;
  readonly words: InEachLanguage<GameWords>;
  /** For a legal move of a card: that card's key, and the id of the pile that the player takes it to. */
  locate(position: Of, move: Move): { readonly key: string; readonly to: string };
  /** The move that a tap on this card most likely means. */
  tap(position: Of, key: string): Result<Move, Refusal>;
  /** The move that puts this card on that pile. */
  drop(position: Of, key: string, pile: Pile): Result<Move, Refusal>;
  /** Whether no move can help, in slices. A search that gives up says no. It runs after every move. */
  searchStuck(position: Of): Generator<void, boolean>;
  /** Deal numbers that are proven winnable under these rules. Only a game with `grades` heeds the grade. */
  winnableDeals(rules: Of['rules'], grade: Grade): readonly number[];

  /** Whether a tap was refused only for want of a second card, so that it picks the first one up. */
  wantsPartner?(refusal: Refusal): boolean;
  /** Whether the player can choose rules under which the refused move is allowed. */
  couldBeAllowed?(refusal: Refusal): boolean;
  /** Moves that have been played through to a win, once nothing is left to find out. */
  finish?(position: Of): Move[] | undefined;
  /** A move to a foundation that provably cannot spoil the game. */
  safeMove?(position: Of): Move | undefined;
  /** What a legal move scores, before any floor. A game that can be timed needs it. */
  points?(position: Of, move: Move): number;
  /** The points that an undo costs, beyond what the move had scored. */
  readonly undoCost?: number;
  /** Whether saying "stuck" could give away cards that the player has not seen. */
  hidesStuck?(position: Of): boolean;

  /** The grades that its deals come in. Its adviser then has `findDeal`. */
  readonly grades?: readonly Grade[];
  /** What its coach says. Its adviser then has `judgeFor`. */
  readonly coach?: CoachWords;
  /** Whether its adviser heeds the style of play. */
  readonly hasStyles?: true;
  /** By the keys that its rule book names them under. */
  readonly lessons?: Readonly<Record<string, Lesson>>;
}

/** Sentences for the codes that are a game's own. No two games may share a code. */
export interface GameWords {
  /** For its refusals of moves, too. */
  readonly problems: AnySentences;
  readonly reasons: AnySentences;
  /** What its stuck search has proven, as a sentence. */
  readonly whyStuck: string;
}

export interface CoachWords {
  /** The advice that each kind of mistake goes against. */
  readonly causes: InEachLanguage<Readonly<Record<string, string>>>;
}

/** Any of the games, for work that cannot wait for one to load. */
export type GameFinder = (rules: Rules) => Game;
