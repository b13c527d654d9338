import { DRAW, type Move } from '../../engine/move.ts';
import { lowestShowing, type Pile, runOn } from '../../engine/pile.ts';
import type { Position } from '../../engine/position.ts';
import { partsOf } from '../../wording/move-parts.ts';
import { game } from './current.ts';
import { words } from './words.ts';

export function pileName(pile: Pile): string {
  const { table } = words.value;
  if (pile.kind === 'column') return table.column(pile.number);
  if (pile.kind === 'cell') return table.cell(pile.number);
  if (pile.kind === 'spot') return table.spot(pile.row, pile.number);
  return pile.kind === 'foundation' ? table.foundation(pile.suit) : table[pile.kind];
}

/** The columns that a legal move goes from and to, which tell it from a move of an equal card. */
export function routeText(position: Position, move: Move): string {
  if (move === DRAW) return '';
  const { from, to } = partsOf(game.value, position, move);
  const [source, target] = [from, to].map((pile) => (pile.kind === 'column' ? pile.number : undefined));
  const { table } = words.value;
  if (source === undefined) return target === undefined ? '' : table.toColumn(target);
  return target === undefined ? table.fromColumn(source) : table.betweenColumns(source, target);
}

/** All that can be seen of a pile, in words. */
export function pileText(pile: Pile): string {
  const { table, cardName } = words.value;
  if (pile.kind === 'stock' && pile.passesLeft !== undefined && !pile.hasOnePass)
    return `${pileName(pile)}: ${table.inStock(pile.cards.length, pile.passesLeft)}`;
  if (pile.kind === 'stock' || pile.kind === 'discard')
    return `${pileName(pile)}: ${table.cards(pile.cards.length)}`;
  const showing = pile.cards.slice(lowestShowing(pile));
  const faceDown = showing.filter(({ faceUp }) => !faceUp).length;
  const contents = [
    ...(faceDown > 0 ? [table.faceDown(faceDown)] : []),
    ...showing.flatMap(({ card, known, faceUp }) => (known ? cardName(card) : faceUp ? table.unnamed : [])),
    ...(pile.kind === 'spot' && pile.isCovered ? [table.covered] : []),
    ...(runOn(pile) > 0 ? [table.inARow(runOn(pile))] : []),
  ];
  return `${pileName(pile)}: ${contents.join(', ') || table.empty}`;
}
