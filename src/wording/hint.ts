import type { PlanStep, Prospect } from '../advice/advice.ts';
import { ORDERED_DECK } from '../cards/card.ts';
import type { Game } from '../engine/game.ts';
import { playLine } from '../engine/line.ts';
import { DRAW, type Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import { type Language, sentenceFor } from '../engine/words.ts';
import { wholeDeckOf } from '../games/books.ts';
import { hintWords as english } from './en/hints.ts';
import type { HintWords } from './hint-words.ts';
import { moveText } from './line.ts';
import { drawKindOf, partsOf } from './move-parts.ts';
import { hintWords as norwegian } from './nb/hints.ts';

const wordsIn = (language: Language): HintWords => (language === 'nb' ? norwegian : english);

/** Why to make this step or, with none, why there is nothing to do. */
export function explainStep(
  game: Game,
  step: PlanStep | undefined,
  prospect: Prospect,
  language: Language,
): string {
  const words = wordsIn(language);
  if (step === undefined) return prospect === 'proven-win' ? words.alreadyWon : words.nothingHelps;
  const reason = sentenceFor(step.reason, [words.reasons, game.words[language].reasons]);
  return [words.prospects[prospect], reason].filter((sentence) => sentence !== undefined).join(' ');
}

/** What to do first of these moves. Unlike `describeMoves`, it names no card that turning has yet to show. */
export function instruct(game: Game, position: Position, moves: readonly Move[], language: Language): string {
  const words = wordsIn(language);
  const turns = moves.every((move) => move === DRAW)
    ? moves.length
    : moves.findIndex((move) => move !== DRAW);
  if (turns > 0) {
    if (drawKindOf(game, position) === 'deal-row') return moveText(game, position, DRAW, language);
    const piles = game.piles(position).filter(({ kind }) => kind === 'stock' || kind === 'waste');
    const awaited = piles.flatMap(({ cards }) => cards).find(({ card }) => moves[turns]?.includes(card));
    return words.turn(turns, awaited?.card);
  }
  const { card, from, to, host } = partsOf(game, position, moves[0]!);
  if (to.kind === 'foundation') return words.goHome(card);
  // With two decks, a card's name does not say where it is.
  const isPlain = to.kind === 'column' && wholeDeckOf(position.rules) === ORDERED_DECK;
  return isPlain
    ? words.goToColumn(card, host, from.kind === 'foundation')
    : moveText(game, position, moves[0]!, language);
}

/** Every one of a hint's legal moves, with each run of turns as one. */
export function instructAll(game: Game, first: Position, moves: readonly Move[], language: Language): string {
  const line = playLine(game, first, moves);
  const positions = line.ok ? line.value.slice(0, -1) : [];
  return positions
    .flatMap((position, index) =>
      moves[index] === DRAW && moves[index - 1] === DRAW
        ? []
        : instruct(game, position, moves.slice(index), language),
    )
    .join(' ');
}
