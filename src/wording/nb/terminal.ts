import type { terminal as english } from '../en/terminal.ts';
import { counted } from './cards.ts';

export const terminal: typeof english = {
  stock: 'Trekkbunke',
  hand: 'Øverst',
  waste: 'Avleggsbunke',
  cells: 'Friplasser',
  foundations: 'Grunnbunker',
  removed: 'Tatt bort',
  empty: 'tom',
  cards: (count) => `${count} kort`,
  beneath: (count) => `${count} til`,
  passesLeft: (count) =>
    count === 0 ? 'siste gjennomgang' : `${counted(count, 'gjennomgang', 'gjennomganger')} til`,

  place: 'Plass',
  chance: 'Sjanse',
  move: 'Trekk',
  decimalMark: ',',
  undecided: 'uvisst',
  tooClose: 'For jevne til å skille.',
  won: 'Kabalen har gått opp.',
  noMove: 'Det finnes ingen mulige trekk.',
};
