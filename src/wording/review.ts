import type { Plan } from '../advice/advice.ts';
import { type Fate, lostAt } from '../advice/fate.ts';
import type { Mistake, Note } from '../advice/findings.ts';
import type { Game } from '../engine/game.ts';
import type { Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import type { Language } from '../engine/words.ts';
import { deedOf } from './deed.ts';
import { reviewWords as english } from './en/review.ts';
import { explainStep } from './hint.ts';
import { reviewWords as norwegian } from './nb/review.ts';
import type { ReviewWords } from './review-words.ts';

const wordsIn = (language: Language): ReviewWords => (language === 'nb' ? norwegian : english);

export function otherPlanOf(note: Note): Plan {
  return note.kind === 'mistake' ? note.better : note.winning;
}

/** While the search goes on, it tells only what is proven so far. */
export function summarise(
  game: Game,
  fate: Fate,
  positions: readonly Position[],
  language: Language,
  isFinal = true,
): string {
  const words = wordsIn(language);
  const { lastWinnable, firstLost } = fate;
  const last = positions.at(-1)!;
  if (game.isWon(last)) return words.won;
  if (firstLost === 0) return words.neverWinnable;
  if (lastWinnable === positions.length - 1) return words.stillWinnable;
  if (lostAt(fate) !== null) return `${words.winnableAtStart} ${words.lostAt(firstLost!)}`;
  if (!isFinal) return lastWinnable === null ? '' : words.winnableAtStart;
  if (lastWinnable === null) return firstLost === null ? words.undecided : words.lostBy(firstLost);
  const rest =
    firstLost === null ? words.winnableUntil(lastWinnable) : words.lostBetween(lastWinnable + 1, firstLost);
  return `${words.winnableAtStart} ${rest}`;
}

/** A move that has been made, told to the player who made it. */
export function recount(game: Game, before: Position, move: Move, language: Language): string {
  return wordsIn(language).played(deedOf(game, before, [move], language, 'past'));
}

/** What happened, and what else could have been played from the position `before`. */
export function explainNote(game: Game, note: Note, before: Position, language: Language): [string, string] {
  if (note.kind === 'mistake') return explainMistake(game, note, before, language);
  const words = wordsIn(language);
  const [step] = note.winning;
  return [
    note.kind === 'bad-luck' ? words.badLuck : note.tookMemory ? words.tookMemory : words.unjudged,
    step ? words.wouldHaveWon(deedOf(game, before, step.moves, language, 'infinitive')) : '',
  ];
}

export function adviceAgainst(game: Game, cause: string, language: Language): string {
  return game.coach?.causes[language][cause] ?? wordsIn(language).lookAhead;
}

/** The advice that was broken, and the better move. `onShow` is the table that the player sees meanwhile. */
export function explainMistake(
  game: Game,
  { cause, better: [step] }: Mistake,
  before: Position,
  language: Language,
  onShow: 'before' | 'after' = 'before',
): [string, string] {
  const words = wordsIn(language);
  const advice = adviceAgainst(game, cause, language);
  if (step === undefined) return [advice, ''];
  const instead = words.better[onShow](deedOf(game, before, step.moves, language, 'infinitive'));
  // What the move is for, and not what else it passes over.
  const reason = step.reasonOnceBegun ?? step.reason;
  return [advice, `${instead} ${explainStep(game, { reason }, 'hidden', language)}`];
}
