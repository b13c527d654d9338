import type { Card } from '../cards/card.ts';
import { foundationPiles } from '../engine/building.ts';
import { faceUp, type Pile, type PileCard } from '../engine/pile.ts';
import { numberInRow, type Patience } from './patience.ts';
import { foundationsOf, isCovered } from './play.ts';
import { cardsInTableau, type KitPosition } from './position.ts';

const faceDown = (card: Card): PileCard => ({ card, key: card, faceUp: false, known: false });

/** In the order that a person reads the table: a figure lies above the other piles, and columns below them. */
export function piles(patience: Patience, position: KitPosition): Pile[] {
  const [tableau, others] = [tableauPiles(patience, position), otherPiles(patience, position)];
  return patience.figure ? [...tableau, ...others] : [...others, ...tableau];
}

function tableauPiles(patience: Patience, position: KitPosition): Pile[] {
  const { figure, building } = patience;
  const takesOnlyKings =
    building !== undefined && !building.whyNotOn('KS', undefined) && !!building.whyNotOn('QS', undefined);
  return position.tableau.map((pile, at): Pile => {
    const cards = [...pile.faceDown.map(faceDown), ...pile.faceUp.map(faceUp)];
    if (figure === undefined)
      return {
        id: `column-${at + 1}`,
        kind: 'column',
        number: at + 1,
        cards,
        ...(takesOnlyKings && { takesOnlyKings }),
      };
    const { row, lane } = figure[at]!;
    const number = numberInRow(figure, at);
    return {
      id: `spot-${at + 1}`,
      kind: 'spot',
      row,
      number,
      lane,
      isCovered: isCovered(patience, position, at),
      cards,
    };
  });
}

function otherPiles({ home, dealing }: Patience, position: KitPosition): Pile[] {
  if (home.kind === 'foundations') return foundationPiles(foundationsOf(position));
  const { stock, run } = position;
  const stockPile = {
    id: 'stock',
    kind: 'stock',
    cards: stock.toReversed().map(faceDown),
    canTurn: stock.length > 0,
    hasBeenSeen: stock.length === 0,
  } as const;
  const cards = position.home.map(faceUp);
  if (home.kind === 'discard') return [stockPile, { id: 'discard', kind: 'discard', cards }];
  const cleared = dealing.length - cardsInTableau(position);
  return [
    { ...stockPile, passesLeft: 0, hasOnePass: true },
    { id: 'waste', kind: 'waste', cards, fanned: 1, taken: { inAll: cleared, inRun: run } },
  ];
}
