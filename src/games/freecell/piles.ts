import { foundationPiles } from '../../engine/building.ts';
import { faceUp, type Pile } from '../../engine/pile.ts';
import type { FreeCellPosition } from './position.ts';

export function piles({ cells, foundations, columns }: FreeCellPosition): Pile[] {
  return [
    ...cells.map((card, index): Pile => ({
      id: `cell-${index + 1}`,
      kind: 'cell',
      number: index + 1,
      cards: card ? [faceUp(card)] : [],
    })),
    ...foundationPiles(foundations),
    ...columns.map((cards, index): Pile => ({
      id: `column-${index + 1}`,
      kind: 'column',
      number: index + 1,
      cards: cards.map(faceUp),
    })),
  ];
}
