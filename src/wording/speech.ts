// Moves as they are read out to a player who cannot see the table.
import type { Card } from '../cards/card.ts';
import { DRAW, type Move } from '../games/move.ts';
import { gameOf, type Position } from '../games/registry.ts';
import { moveWords as english } from './en/moves.ts';
import type { Language } from './language.ts';
import { describeMoves } from './line.ts';
import type { MoveWords } from './move-words.ts';
import { moveWords as norwegian } from './nb/moves.ts';

const wordsIn = (language: Language): MoveWords => (language === 'nb' ? norwegian : english);

/** It names no card that the move has yet to show. */
function optionText(position: Position, move: Move, language: Language): string {
  const turnsCards = move === DRAW && position.stock.length > 0;
  return turnsCards ? wordsIn(language).turnStock : describeMoves(position, [move], language)[0]!.text;
}

export function describeOptions(position: Position, language: Language): { move: Move; text: string }[] {
  return gameOf(position.rules)
    .legalMoves(position)
    .map((move) => ({ move, text: optionText(position, move, language) }));
}

/** With `after`, it goes on to the cards that the move has brought to light. */
export function announceMove(
  before: Position,
  move: Move,
  after: Position | undefined,
  language: Language,
): string {
  const shown = after === undefined ? [] : newlyShown(before, after);
  return [
    optionText(before, move, language),
    ...(shown.length > 0 ? [wordsIn(language).shows(shown)] : []),
  ].join(' ');
}

/** Cards that have been turned face up, or else the one that has come to the top of the waste. */
function newlyShown(before: Position, after: Position): Card[] {
  const [was, is] = [before, after].map((position) => {
    const piles = gameOf(position.rules).piles(position);
    return {
      faceUp: piles.flatMap(({ cards }) => cards.filter(({ faceUp }) => faceUp).map(({ card }) => card)),
      wasteTop: piles.find(({ kind }) => kind === 'waste')?.cards.at(-1)?.card,
    };
  });
  const turned = is!.faceUp.filter((card) => !was!.faceUp.includes(card));
  return turned.length > 0 || !is!.wasteTop || is!.wasteTop === was!.wasteTop ? turned : [is!.wasteTop];
}
