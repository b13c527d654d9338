import { describe, expect, it } from 'vitest';
import { deal } from '../../src/games/klondike/position.ts';
import { FULL_PRUNING } from '../../src/games/klondike/solver/pruning.ts';
import { deckOfRow, readRows, rulesOfRow } from '../support/data.ts';
import { type Sketch, sketch } from '../support/positions.ts';
import { mostHomeOf, verdictOf } from '../support/solving.ts';

const STATES = 1_000_000;

/** Each is lost if a column is emptied only when a king has nowhere at all to go. */
const NEEDS_SPARE_COLUMN: Sketch[] = [
  {
    draw: 3,
    passes: 'unlimited',
    home: 'QC 7D 2H QS',
    waste: '7H',
    stock: 'KH',
    columns: ['KS QD', 'TD | 4H', 'KC 8D | TH', '3H 6H 8H | 5H', 'QH', 'KD', '9H 9D JH | JD'],
  },
  {
    draw: 1,
    passes: 1,
    home: '7C 7D KH 2S',
    waste: 'JS 9C JD',
    stock: '6S 4S 7S',
    columns: ['QS', 'JC | 8C', '9D | 9S', '8D TC 3S | 5S', 'KC | KD QC', 'TD | 8S', 'KS QD | TS'],
  },
  {
    draw: 3,
    passes: 3,
    pass: 2,
    home: '5C KD 3H AS',
    waste: '7H 5S JH KC 5H 6H TH KH TS 4S 6S 4H 7C 7S',
    stock: '9C 6C',
    columns: ['TC 9H 8C', '2S | 9S', '', 'QS | 8S', 'JC | 8H', 'QC | KS', '3S | QH JS'],
  },
  {
    draw: 3,
    passes: 1,
    home: '3C KD TH 5S',
    waste: '5C 7C 6C 8S',
    columns: ['QC JH', 'QH JS', 'KS | KC', 'TS | 8C', '9C | 7S', '6S TC | JC', '9S 4C | KH QS'],
  },
];

describe('wins that a careless shortcut drops', () => {
  it.each(NEEDS_SPARE_COLUMN)('empties a column for one of several kings, with $home home', (parts) => {
    const position = sketch({ ...parts, takeBack: true });
    expect(verdictOf(position, STATES)).toBe('winnable');
    expect(mostHomeOf(position, STATES)).toBe(52);
  });

  it('lets a card that was taken back stay down when it is not laid as support', () => {
    const [row] = readRows('hard-cases');
    const position = deal(deckOfRow(row), rulesOfRow(row));
    expect(verdictOf(position, STATES, { ...FULL_PRUNING, lazySupport: false })).toBe('winnable');
  });
});
