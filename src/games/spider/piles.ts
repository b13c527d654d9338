import type { Pile, PileCard } from '../../engine/pile.ts';
import { whyNoDeal } from './play.ts';
import { cardIn, type Piece, runStart, SET_SIZE, type SpiderPosition } from './position.ts';

export function piles(position: SpiderPosition): Pile[] {
  const lying = (pieces: readonly Piece[], isUp: boolean): PileCard[] =>
    pieces.map((key) => ({ card: cardIn(key), key, faceUp: isUp, known: isUp }));
  return [
    {
      id: 'stock',
      kind: 'stock',
      cards: lying(position.stock.toReversed(), false),
      canTurn: !whyNoDeal(position),
      hasBeenSeen: false,
    },
    { id: 'discard', kind: 'discard', cards: lying(position.finished, true), setSize: SET_SIZE },
    ...position.columns.map(({ faceDown, faceUp }, index): Pile => {
      const cards = [...lying(faceDown, false), ...lying(faceUp, true)];
      const movableFrom = faceDown.length + runStart(faceUp);
      return { id: `column-${index + 1}`, kind: 'column', number: index + 1, cards, movableFrom };
    }),
  ];
}
