// Moves as they are read out to a player who cannot see the table.
import type { Card } from '../cards/card.ts';
import type { Game } from '../engine/game.ts';
import type { Move } from '../engine/move.ts';
import { cardsHomeOn, isHome, type Pile, type PileCard } from '../engine/pile.ts';
import type { Position } from '../engine/position.ts';
import type { Language } from '../engine/words.ts';
import { moveText, moveWordsIn } from './line.ts';

export function describeOptions(
  game: Game,
  position: Position,
  language: Language,
): { move: Move; text: string }[] {
  return game.legalMoves(position).map((move) => ({ move, text: moveText(game, position, move, language) }));
}

/** With `after`, it goes on to what the move has brought about. */
export function announceMove(
  game: Game,
  before: Position,
  move: Move,
  after: Position | undefined,
  language: Language,
): string {
  const words = moveWordsIn(language);
  const [was, is] = [game.piles(before), game.piles(after ?? before)];
  const shown = newlyShown(was, is);
  const setHasLeft =
    is.some((pile) => pile.kind === 'discard' && pile.setSize) && cardsHomeOn(is) > cardsHomeOn(was);
  return [
    moveText(game, before, move, language),
    setHasLeft && words.setFinished,
    shown.length > 0 && words.shows(shown),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Cards that have been turned or uncovered, or else the one that has come to the top of the waste. */
function newlyShown(was: readonly Pile[], is: readonly Pile[]): Card[] {
  const open = (piles: readonly Pile[]): PileCard[] =>
    piles.flatMap((pile) =>
      pile.kind === 'spot' && pile.isCovered ? [] : pile.cards.filter(({ faceUp }) => faceUp),
    );
  const wasOpen = new Set(open(was).map(({ key }) => key));
  const turned = open(is.filter((pile) => !isHome(pile))).filter(({ key }) => !wasOpen.has(key));
  const [oldTop, top] = [was, is].map(
    (piles) => piles.find(({ kind }) => kind === 'waste')?.cards.at(-1)?.card,
  );
  const isJustTaken =
    cardsHomeOn(is) > cardsHomeOn(was) && is.some((pile) => pile.kind === 'waste' && isHome(pile));
  return turned.length > 0 || !top || top === oldTop || isJustTaken ? turned.map(({ card }) => card) : [top];
}
