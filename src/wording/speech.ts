// Moves as they are read out to a player who cannot see the table.
import type { Card } from '../cards/card.ts';
import { cardsHomeOn, isHome, type Pile, type PileCard } from '../games/pile.ts';
import type { Move } from '../games/move.ts';
import { gameOf, type Position } from '../games/registry.ts';
import type { Language } from './language.ts';
import { moveText, moveWordsIn } from './line.ts';

export function describeOptions(position: Position, language: Language): { move: Move; text: string }[] {
  return gameOf(position.rules)
    .legalMoves(position)
    .map((move) => ({ move, text: moveText(position, move, language) }));
}

/** With `after`, it goes on to what the move has brought about. */
export function announceMove(
  before: Position,
  move: Move,
  after: Position | undefined,
  language: Language,
): string {
  const [words, game] = [moveWordsIn(language), gameOf(before.rules)];
  const [was, is] = [game.piles(before), game.piles(after ?? before)];
  const shown = newlyShown(was, is);
  const setHasLeft =
    is.some((pile) => pile.kind === 'discard' && pile.setSize) && cardsHomeOn(is) > cardsHomeOn(was);
  return [
    moveText(before, move, language),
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
  return turned.length > 0 || !top || top === oldTop ? turned.map(({ card }) => card) : [top];
}
