import { DRAW, type Move } from './move.ts';
import type { Pile } from './pile.ts';
import type { Position, Rules } from './position.ts';
import type { Start } from './start.ts';
import type { InEachLanguage, Language } from './words.ts';

export interface Saying {
  readonly lead: string;
  readonly more: string;
}

interface AnyLesson {
  /** A lesson counts as done when a stored game with its start is won, so a start should not change. */
  readonly start: Start;
  readonly rules: Rules;
  /** The moves that the lesson is after. */
  readonly follow: readonly Move[];
  readonly showsSeenStock?: true;
}

/** A first game: a tour of the table, and then every move pointed out. */
export interface GuidedLesson<Of extends Position = Position> extends AnyLesson {
  readonly kind: 'guided';
  readonly tour: readonly { readonly pile: Pile['kind']; readonly saying: InEachLanguage<Saying> }[];
  /** What there is to learn from the next move, after these moves and the positions along them. */
  remarkOn(next: Move, moves: readonly Move[], positions: readonly Of[], language: Language): string;
}

/** One choice. The last move of `follow` shows that it has been understood. */
export interface ChoiceLesson extends AnyLesson {
  readonly kind: 'choice';
  /** The tempting move that goes against the advice, and loses. */
  readonly ignore: Move;
  readonly words: InEachLanguage<Readonly<Record<'task' | 'praise' | 'regret', string>>>;
}

export type Lesson = GuidedLesson | ChoiceLesson;

/** `followed` lasts for one move, since what can be said of it is about the table just then. */
export type LessonStage = 'asked' | 'followed' | 'playing-out' | 'ignored' | 'own-way';

/** Whichever of the advised move and the tempting one came first decides it. */
export function stageOf({ follow, ignore }: ChoiceLesson, moves: readonly Move[]): LessonStage {
  const deciding = moves.findIndex((move) => move === ignore || move === follow.at(-1));
  if (deciding < 0)
    return moves.every((move) => move === DRAW || follow.includes(move)) ? 'asked' : 'own-way';
  if (moves[deciding] === ignore) return 'ignored';
  return deciding === moves.length - 1 ? 'followed' : 'playing-out';
}
