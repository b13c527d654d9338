import type { Prospect, Reason, Step } from '../advice/advice.ts';
import { playLegal } from '../games/klondike/play.ts';
import { placeOf } from '../games/klondike/position.ts';
import { DRAW, type Move, movedCard, targetOf } from '../games/move.ts';
import type { Position } from '../games/registry.ts';
import { hintWords as english } from './en/hints.ts';
import type { HintWords } from './hint-words.ts';
import type { Language } from './language.ts';
import { hintWords as norwegian } from './nb/hints.ts';

const wordsIn = (language: Language): HintWords => (language === 'nb' ? norwegian : english);

/** Why to make this step or, with none, why there is nothing to do. */
export function explainStep(step: Step | undefined, prospect: Prospect, language: Language): string {
  const words = wordsIn(language);
  if (step === undefined) return prospect === 'proven-win' ? words.alreadyWon : words.nothingHelps;
  const reason = (words.reasons[step.reason.code] as (reason: Reason) => string)(step.reason);
  return [words.prospects[prospect], reason].filter((sentence) => sentence !== undefined).join(' ');
}

/** What to do first of these moves. Unlike `describeMoves`, it names no card that turning has yet to show. */
export function instruct(position: Position, moves: readonly Move[], language: Language): string {
  const words = wordsIn(language);
  const move = moves.find((each) => each !== DRAW);
  if (move === undefined) return words.turn(moves.length, undefined);
  const card = movedCard(move);
  if (moves[0] === DRAW) return words.turn(moves.indexOf(move), card);
  const target = targetOf(move);
  if (target === 'f') return words.goHome(card);
  const host = position.columns[target - 1]!.faceUp.at(-1);
  return words.goToColumn(card, host, placeOf(position, card).pile === 'foundation');
}

/** Every one of a hint's legal moves, with each run of turns as one. */
export function instructAll(first: Position, moves: readonly Move[], language: Language): string {
  const sentences: string[] = [];
  let position = first;
  for (const [index, move] of moves.entries()) {
    if (move !== DRAW || moves[index - 1] !== DRAW)
      sentences.push(instruct(position, moves.slice(index), language));
    position = playLegal(position, move);
  }
  return sentences.join(' ');
}
