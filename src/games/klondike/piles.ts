import type { Card } from '../../cards/card.ts';
import { foundationPiles } from '../../engine/building.ts';
import { DRAW } from '../../engine/move.ts';
import { faceUp as up, type Pile, type PileCard } from '../../engine/pile.ts';
import { whyIllegal } from './legality.ts';
import { hasSeenStock, type KlondikePosition, passesLeft } from './position.ts';

export function piles(position: KlondikePosition): Pile[] {
  const down = (card: Card): PileCard => ({
    card,
    key: card,
    faceUp: false,
    known: position.rules.openCards,
  });
  return [
    {
      id: 'stock',
      kind: 'stock',
      cards: position.stock.map(down).toReversed(),
      passesLeft: passesLeft(position),
      canTurn: whyIllegal(position, DRAW) === undefined,
      hasBeenSeen: hasSeenStock(position),
    },
    { id: 'waste', kind: 'waste', cards: position.waste.map(up), fanned: position.rules.draw },
    ...foundationPiles(position.foundations),
    ...position.columns.map(({ faceDown, faceUp }, index): Pile => {
      const cards = [...faceDown.map(down), ...faceUp.map(up)];
      return { id: `column-${index + 1}`, kind: 'column', number: index + 1, takesOnlyKings: true, cards };
    }),
  ];
}
