import { ORDERED_DECK } from '../cards/card.ts';
import type { Prospect, Reason, PlanStep } from '../advice/advice.ts';
import { playLine } from '../games/line.ts';
import { DRAW, type Move } from '../games/move.ts';
import { gameOf, type Position, wholeDeckOf } from '../games/registry.ts';
import { hintWords as english } from './en/hints.ts';
import type { HintWords } from './hint-words.ts';
import type { Language } from './language.ts';
import { moveText } from './line.ts';
import { drawKindOf, partsOf } from './move-parts.ts';
import { hintWords as norwegian } from './nb/hints.ts';

const wordsIn = (language: Language): HintWords => (language === 'nb' ? norwegian : english);

/** Why to make this step or, with none, why there is nothing to do. */
export function explainStep(step: PlanStep | undefined, prospect: Prospect, language: Language): string {
  const words = wordsIn(language);
  if (step === undefined) return prospect === 'proven-win' ? words.alreadyWon : words.nothingHelps;
  const reason = (words.reasons[step.reason.code] as (reason: Reason) => string)(step.reason);
  return [words.prospects[prospect], reason].filter((sentence) => sentence !== undefined).join(' ');
}

/** What to do first of these moves. Unlike `describeMoves`, it names no card that turning has yet to show. */
export function instruct(position: Position, moves: readonly Move[], language: Language): string {
  const words = wordsIn(language);
  const turns = moves.every((move) => move === DRAW)
    ? moves.length
    : moves.findIndex((move) => move !== DRAW);
  if (turns > 0) {
    if (drawKindOf(position) === 'deal-row') return moveText(position, DRAW, language);
    const piles = gameOf(position.rules)
      .piles(position)
      .filter(({ kind }) => kind === 'stock' || kind === 'waste');
    const awaited = piles.flatMap(({ cards }) => cards).find(({ card }) => moves[turns]?.includes(card));
    return words.turn(turns, awaited?.card);
  }
  const { card, from, to, host } = partsOf(position, moves[0]!);
  if (to.kind === 'foundation') return words.goHome(card);
  // With two decks, a card's name does not say where it is.
  const isPlain = to.kind === 'column' && wholeDeckOf(position.rules) === ORDERED_DECK;
  return isPlain
    ? words.goToColumn(card, host, from.kind === 'foundation')
    : moveText(position, moves[0]!, language);
}

/** Every one of a hint's legal moves, with each run of turns as one. */
export function instructAll(first: Position, moves: readonly Move[], language: Language): string {
  const line = playLine(first, moves);
  const positions = line.ok ? line.value.slice(0, -1) : [];
  return positions
    .flatMap((position, index) =>
      moves[index] === DRAW && moves[index - 1] === DRAW
        ? []
        : instruct(position, moves.slice(index), language),
    )
    .join(' ');
}
