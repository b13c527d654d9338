import { describe, expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import { deal, describeProblem, legalMoves, parseDeal, play, solve, statusOf } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { announceMove } from '../../src/wording/speech.ts';
import { KIT_GAMES, tableOf } from '../support/kit.ts';
import { after } from '../support/positions.ts';
import { errorOf, valueOf } from '../support/results.ts';

const inOrder = (game) => deal([...ORDERED_DECK], { game });
const textOf = ({ faceDown, faceUp }) => [...faceDown, '|', ...faceUp].join(' ');
const refusal = (position, move) => errorOf(play(position, move)).code;
const tap = (position, card) => gameOf(position.rules).tap(position, card);
const padded = (piles, count) => [...piles, ...Array(count - piles.length).fill('')];
const scoresOf = (first, moves) =>
  moves.split(' ').map((_, at, all) => after(first, all.slice(0, at + 1)).score);

describe('TriPeaks', () => {
  const first = inOrder('tripeaks');

  it('deals the rows from the top, then the waste and the stock', () => {
    expect([0, 17, 18, 27].map((spot) => textOf(first.tableau[spot]))).toEqual([
      'AC |',
      '5D |',
      '| 6D',
      '| 2H',
    ]);
    expect([first.home, first.stock[0], first.stock.length]).toEqual([['3H'], '4H', 23]);
  });

  it('lets king and ace meet, and turns a card once both on it are gone', () => {
    expect(after(first, ['2H-f']).tableau[17].faceUp).toEqual([]);
    expect(after(first, ['2H-f', 'AH-f', 'KD-f']).tableau.slice(15, 18).map(textOf)).toEqual([
      '3D |',
      '| 4D',
      '| 5D',
    ]);
    expect(['AH-f', '5D-f', '4H-f', '3H-f', '2H-1'].map((move) => refusal(first, move))).toEqual([
      'not-a-neighbour',
      'card-face-down',
      'card-in-stock',
      'stays-on-waste',
      'only-to-waste',
    ]);
  });

  it('says a taken card once, and a card from the stock when it shows', () => {
    const said = (move) => announceMove(gameOf(first.rules), first, move, after(first, [move]), 'en');
    expect(said('2H-f')).toBe('Move the two of hearts to the waste.');
    expect(said('d')).toContain('four of hearts');
  });

  it('scores a run by its length, a turn at −5 down to 0, and the peaks', () => {
    expect(scoresOf(first, '2H-f AH-f KD-f d 5D-f d')).toEqual([1, 3, 6, 1, 2, 0]);
    const peaks = tableOf('tripeaks', padded(['5C', '6C', '7C'], 28), { top: '4C' });
    expect(scoresOf(peaks, '5C-f 6C-f 7C-f')).toEqual([16, 33, 66]);
    expect(after(deal([...ORDERED_DECK], { game: 'tripeaks', scoring: 'none' }), ['2H-f']).score).toBe(0);
  });
});

describe('Golf', () => {
  it('deals row by row, then the waste and the stock', () => {
    const { tableau, home, stock } = inOrder('golf');
    expect([textOf(tableau[0]), home, stock[0], stock.length]).toEqual([
      '| AC 8C 2D 9D 3H',
      ['TH'],
      'JH',
      16,
    ]);
  });

  it('keeps king and ace apart, and has one pass', () => {
    const position = tableOf('golf', padded(['QC AC', 'QD'], 7), { top: 'KC' });
    expect(legalMoves(position)).toEqual(['QD-f']);
    expect(['QC-f', 'd'].map((move) => refusal(position, move))).toEqual(['card-covered', 'nothing-to-turn']);
    expect(refusal(position, 'AC-f')).toBe('king-and-ace');
    expect(
      describeProblem(errorOf(play(tableOf('golf', padded(['5C'], 7), { top: 'KC' }), '5C-f')), 'en'),
    ).toBe('Only a queen fits on the king of clubs.');
    expect(statusOf(after(position, ['QD-f']))).toBe('stuck');
  });

  it('scores runs, and the stock that a win leaves', () => {
    const position = tableOf('golf', padded(['9C 6C 5C'], 7), { top: '4C', stock: '8D KD KH' });
    expect(scoresOf(position, '5C-f 6C-f d 9C-f')).toEqual([1, 3, 3, 24]);
  });
});

describe('Aces Up', () => {
  const position = tableOf('aces-up', ['AH 2C', 'AC', '5D KD', ''], { stock: 'AD AS 3S 4S' });

  it('removes a card under a higher one of its suit, and deals only when none can go', () => {
    expect(inOrder('aces-up').tableau.map(textOf)).toEqual(['| AC', '| 2C', '| 3C', '| 4C']);
    expect(['d', 'AC-f', 'KD-f', '5D-f', 'KD-1'].map((move) => refusal(position, move))).toEqual([
      'discard-first',
      'ace-stays',
      'none-higher',
      'card-covered',
      'only-to-empty',
    ]);
    expect(after(position, ['2C-f', 'd']).tableau.map(textOf)).toEqual([
      '| AH AD',
      '| AC AS',
      '| 5D KD 3S',
      '| 4S',
    ]);
  });

  it('is won with the stock spent and only the aces left, wherever they lie', () => {
    expect(statusOf(after(position, '2C-f d 3S-f 4S-f KD-f 5D-f'.split(' ')))).toBe('won');
  });

  it('removes a tapped card if it can, and otherwise moves it to the empty column', () => {
    expect(['2C', 'KD'].map((card) => valueOf(tap(position, card)))).toEqual(['2C-f', 'KD-4']);
    expect(errorOf(tap(position, 'AC')).code).toBe('ace-stays');
  });
});

describe('Yukon', () => {
  const position = tableOf('yukon', padded(['QS | 9H KC TS', 'TC', 'JC QC | JS', 'KS TH JH QH KH'], 7));

  it('deals Klondike’s 28 cards, and the rest face up on columns 2 to 7', () => {
    const { tableau, stock } = inOrder('yukon');
    expect([0, 1, 6].map((column) => textOf(tableau[column]))).toEqual([
      '| AC',
      '2C | 8C 3H 9H 2S 8S',
      '7C KC 5D 9D QD AH | 2H 8H AS 7S KS',
    ]);
    expect(stock).toEqual([]);
  });

  it('moves a card with all that lie on it, only kings to empty columns, and none back from home', () => {
    expect(after(position, ['9H-2']).tableau.slice(0, 2).map(textOf)).toEqual(['| QS', '| TC 9H KC TS']);
    expect(['TS-5', '9H-f', '9C-4', 'TC-3', 'd'].map((move) => refusal(position, move))).toEqual([
      'needs-king',
      'card-covered',
      'stays-home',
      'wrong-colour',
      'foreign-move',
    ]);
    expect(['TC', '9H', 'KC'].map((card) => valueOf(tap(position, card)))).toEqual(['TC-f', '9H-2', 'KC-5']);
  });

  it('tells of the cards on a tapped card that could go home', () => {
    expect(errorOf(tap(deal(1, { game: 'yukon' }), 'AH')).code).toBe('card-covered');
  });

  it('offers to finish only when nothing is hidden', () => {
    const finish = (table) => gameOf(table.rules).finish(table);
    expect(finish(tableOf('yukon', padded(['KS | QS'], 7)))).toBeUndefined();
    expect(finish(tableOf('yukon', padded(['KS QS'], 7)))).toEqual(['QS-f', 'KS-f']);
  });
});

it.each(KIT_GAMES)('refuses a %s position with a pile too many', (game) => {
  const first = inOrder(game);
  expect(() => solve({ ...first, tableau: [...first.tableau, { faceDown: [], faceUp: [] }] })).toThrow(
    'tableau',
  );
});

describe('a table in a text', () => {
  const ROWS = {
    tripeaks: [3, 6, 9, 10, 24],
    golf: [7, 7, 7, 7, 7, 17],
    yukon: [7, 6, 5, 4, 3, 2, 1, 6, 6, 6, 6],
  };
  const inRows = (game) => {
    const deck = gameOf({ game }).numberedDeck(5, { game });
    return ROWS[game]
      .map((length, row) =>
        deck
          .slice(ROWS[game].slice(0, row).reduce((sum, each) => sum + each, 0))
          .slice(0, length)
          .join(' '),
      )
      .join('\n');
  };
  const inColumns = ({ tableau, home, stock }) =>
    [...tableau.map(({ faceDown, faceUp }) => [...faceDown, ...faceUp]), [...home, ...stock]]
      .map((cards) => cards.join(' '))
      .join('\n');

  it.each(Object.keys(ROWS))('is read by its rows in %s', (game) => {
    expect(valueOf(parseDeal(inRows(game), { game }))).toEqual(deal(5, { game }));
  });

  it.each(['golf', 'yukon'])('is read by its columns in %s', (game) => {
    expect(valueOf(parseDeal(inColumns(deal(5, { game })), { game }))).toEqual(deal(5, { game }));
  });

  it.each(['klondike', 'freecell', 'pyramid', 'tripeaks', 'aces-up', 'yukon'])(
    'of Golf’s columns is not read as a deal of %s',
    (game) => {
      expect(errorOf(parseDeal(inColumns(deal(5, { game: 'golf' })), { game }))).toMatchObject({
        game: 'golf',
      });
    },
  );

  it('may be Golf’s columns or a deck line, if all its lines have five cards', () => {
    const text = ORDERED_DECK.join(' ').replaceAll(/(.{14}) /gu, '$1\n');
    expect(errorOf(parseDeal(text, { game: 'golf' }))).toMatchObject({ doubt: 'dealt-or-piled' });
    expect(valueOf(parseDeal(text, { game: 'yukon' }))).toEqual(inOrder('yukon'));
  });

  it('is refused as the game that was asked for, when a card is in the wrong column', () => {
    const text = inColumns(deal(5, { game: 'golf' })).replace(/ (\w\w)\n/u, '\n$1 ');
    expect(errorOf(parseDeal(text, { game: 'golf' }))).toMatchObject({ code: 'unknown-shape', game: 'golf' });
  });

  it.each(['# Yukon', '# Fire ess, utdeling 5'])('is not read as Golf under the title %s', (title) => {
    const text = `${title}\n${inColumns(deal(5, { game: 'golf' }))}`;
    expect(errorOf(parseDeal(text, { game: 'golf' })).code).toBe('unknown-shape');
  });

  it('is refused if its marks show that the columns are upside down', () => {
    const { tableau } = deal(5, { game: 'yukon' });
    const marked = tableau.map(({ faceDown, faceUp }) => [...faceDown.map((card) => `[${card}]`), ...faceUp]);
    const read = (columns) =>
      parseDeal(columns.map((cards) => cards.join(' ')).join('\n'), { game: 'yukon' });
    expect(valueOf(read(marked)).tableau).toEqual(tableau);
    expect(errorOf(read(marked.map((cards) => cards.toReversed()))).code).toBe('unknown-shape');
  });

  it('stays Klondike’s when a remark has a word that is also a game’s name', () => {
    const { columns, stock } = deal(5);
    const table = inColumns({ tableau: columns, home: [], stock });
    expect(valueOf(parseDeal(`# Lagt etter golf, med fire ess på rad\n${table}`))).toEqual(deal(5));
  });
});
