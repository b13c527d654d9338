import type { Pile } from '../../games/game.ts';
import { lowestShowing } from '../table/fan.ts';
import { words } from './words.ts';

export function pileName(pile: Pile): string {
  const { table } = words.value;
  if (pile.kind === 'column') return table.column(pile.number);
  return pile.kind === 'foundation' ? table.foundation(pile.suit) : table[pile.kind];
}

/** All that can be seen of a pile, in words. */
export function pileText(pile: Pile): string {
  const { table, cardName } = words.value;
  if (pile.kind === 'stock') return `${pileName(pile)}: ${table.inStock(pile.cards.length, pile.passesLeft)}`;
  const showing = pile.cards.slice(lowestShowing(pile));
  const faceDown = showing.filter(({ faceUp }) => !faceUp).length;
  const contents = [
    ...(faceDown > 0 ? [table.faceDown(faceDown)] : []),
    ...showing.filter(({ known }) => known).map(({ card }) => cardName(card)),
  ];
  return `${pileName(pile)}: ${contents.join(', ') || table.empty}`;
}
