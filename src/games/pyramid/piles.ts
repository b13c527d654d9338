import { DRAW } from '../../engine/move.ts';
import { faceUp, type Pile } from '../../engine/pile.ts';
import { whyIllegal } from './play.ts';
import { hasSeenStock, isCovered, numberInRow, type PyramidPosition, rowOf, ROWS } from './position.ts';

export function piles(position: PyramidPosition): Pile[] {
  const { pyramid, stock, waste, removed, rules, pass } = position;
  const spots = pyramid.map((card, spot): Pile => {
    const row = rowOf(spot);
    const number = numberInRow(spot);
    return {
      id: `pyramid-${spot + 1}`,
      kind: 'spot',
      row,
      number,
      lane: (ROWS - row) / 2 + number - 1,
      isCovered: isCovered(pyramid, spot),
      cards: card ? [faceUp(card)] : [],
    };
  });
  return [
    ...spots,
    {
      id: 'stock',
      kind: 'stock',
      cards: stock
        .slice(1)
        .toReversed()
        .map((card) => ({ card, key: card, faceUp: false, known: false })),
      canTurn: whyIllegal(position, DRAW) === undefined,
      passesLeft: rules.passes - pass,
      hasBeenSeen: hasSeenStock(position),
    },
    { id: 'hand', kind: 'hand', cards: stock.slice(0, 1).map(faceUp) },
    { id: 'waste', kind: 'waste', cards: waste.map(faceUp), fanned: 1 },
    { id: 'discard', kind: 'discard', cards: removed.map(faceUp) },
  ];
}
