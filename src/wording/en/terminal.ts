import { counted } from './cards.ts';

/** For the command. The table's labels must fit in 12 characters. */
export const terminal = {
  stock: 'Stock',
  hand: 'On the stock',
  waste: 'Waste',
  cells: 'Cells',
  foundations: 'Foundations',
  removed: 'Removed',
  empty: 'empty',
  cards: (count: number): string => counted(count, 'card', 'cards'),
  beneath: (count: number): string => `${count} more`,
  passesLeft: (count: number): string =>
    count === 0 ? 'last pass' : counted(count, 'more pass', 'more passes'),

  place: 'Place',
  chance: 'Win chance',
  move: 'Move',
  decimalMark: '.',
  undecided: 'unknown',
  tooClose: 'Too close to tell apart.',
  won: 'The game is won.',
  noMove: 'There is no legal move.',
};
