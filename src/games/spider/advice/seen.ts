import type { Card } from '../../../cards/card.ts';
import type { Piece, SpiderPosition, SpiderView } from '../position.ts';
import type { SpiderLayout } from '../solver/board.ts';
import { cardCode, FACE_DOWN, UNSEEN } from '../solver/codes.ts';

/** A king joins no run that it is dealt onto, so it cannot make a row seem to finish a suit. */
const STAND_IN: Piece = 'KS0';

function repeated<Item>(item: Item, length: number): Item[] {
  return Array.from({ length }, () => item);
}

export function seenLayout({ columns, stock }: SpiderView): SpiderLayout {
  return {
    columns: columns.map(({ faceDown, faceUp }) => [
      ...repeated(UNSEEN + FACE_DOWN, faceDown),
      ...faceUp.map(cardCode),
    ]),
    stock: repeated(UNSEEN, stock),
  };
}

/** The position with stand-ins for the unseen cards. It serves for any line up to the move that shows one. */
export function seenPosition({ rules, columns, stock, finished }: SpiderView): SpiderPosition {
  const pieces = (cards: readonly Card[]): Piece[] => cards.map((card): Piece => `${card}0`);
  return {
    rules,
    columns: columns.map(({ faceDown, faceUp }) => ({
      faceDown: repeated(STAND_IN, faceDown),
      faceUp: pieces(faceUp),
    })),
    stock: repeated(STAND_IN, stock),
    finished: pieces(finished),
    score: 0,
  };
}
