import { describe, expect, it } from 'vitest';
import type { Move } from '../../src/engine/move.ts';
import { game as freecell } from '../../src/games/freecell/game.ts';
import { legalMoves, play } from '../../src/games/freecell/play.ts';
import { type FreeCellPosition, isWon } from '../../src/games/freecell/position.ts';
import { after, numbered, table } from '../support/freecell.ts';
import { errorOf, valueOf } from '../support/results.ts';

const OPEN = table('KD 9S 8H 7C|TH|9C|2D 5S|AH|TC|QC', '3C');
const FULL = table('KD 9S 8H 7C|TH|9C|2D 5S|AH|TC|QC|KH', '3C 3D 3H 3S');
const WON = table('', '', { C: 13, D: 13, H: 13, S: 13 });

describe('FreeCell deal numbers', () => {
  // As printed by fc-solve's make-microsoft-freecell-board.
  it.each([
    [
      1,
      'JDKD2S4C3S6D6S|2DKCKS5CTD8S9C|9H9S9DTS4S8D2H|JC5SQDQHTHQS6H|5DADJS4H8H6C|7HQCASAC2C3D|7CKHAH4DJH8C|5H3H3C7S7DTC',
    ],
    [
      617,
      '7DTDTHKD4C4SJD|AD7SQC5HQSTSKS|5CQD3H9S9C2HKC|3SAC9D3C9H5D4H|5S6D6S8S7CJC|8C8H8D7H6H6C|2DAS3D4D2CJH|AHKHTCJS2SQH',
    ],
    [
      11_982,
      'AH3DKDJC6CJDKC|AS3H6H5D2C7D8D|4HQS5S5CTH8H2S|ACQC4D8CQH9C3S|2D8S9H9D6D2H|6S7HJHTDTCQD|TSAD9SKH4S4C|JSKS3C7C7S5H',
    ],
    [
      32_000,
      'QD3S8CJH3D6HTC|8DJD9H7D7S8H2S|QS7C5S6S2HTS3H|4H9D4C9CAD6CAH|2CKD5H3CAS4D|JC5CAC9SJSQC|2D5DKSTDKHKC|TH6D7HQH8S4S',
    ],
    [
      999_999_999,
      '4HADTS6C7S2H2S|THAH4DKS8S7D3C|6H3S2D6DKC3HKH|7H7C9C8DTC3DQS|KD9D5DACJD5C|ASTD9HQD8C2C|6S5SJS4S4C9S|8H5HQHJHJCQC',
    ],
  ])('lays out deal %i as Microsoft does', (number, columns) => {
    expect(numbered(number)).toEqual(table(columns));
  });
});

describe('FreeCell moves', () => {
  it.each<[string, FreeCellPosition, Move]>([
    ['game-won', WON, 'KS-1'],
    ['stays-home', table('2H', '', { S: 1 }), 'AS-1'],
    ['card-covered', OPEN, '2D-8'],
    ['card-covered', OPEN, '8H-c'],
    ['card-covered', table('2S AH', '', { S: 1 }), '2S-f'],
    ['foundation-order', OPEN, '5S-f'],
    ['already-there', OPEN, '3C-c'],
    ['already-there', OPEN, '8H-1'],
    ['no-free-cell', FULL, '5S-c'],
    ['cell-taken', OPEN, '5S-c1'],
    ['no-such-column', OPEN, '5S-9'],
    ['no-such-column', OPEN, '5S-0'],
    ['wrong-rank', OPEN, '5S-2'],
    ['wrong-colour', OPEN, '9C-6'],
    ['run-too-long', FULL, '8H-3'],
  ])('refuses with %s', (code, position, move) => {
    expect(errorOf(play(position, move)).code).toBe(code);
  });

  it('moves runs, fills and frees cells, and leaves the old position as it was', () => {
    const before = structuredClone(OPEN);
    const played = after(OPEN, ['9S-2', '5S-c', '3C-8', '2D-8', 'AH-f', 'KD-c1']);
    expect(played).toEqual(table('|TH 9S 8H 7C|9C|||TC|QC|3C 2D', 'KD 5S', { H: 1 }));
    expect(OPEN).toEqual(before);
  });

  it('doubles the longest run for each empty column but the target', () => {
    const position = table('KD 9S 8H 7C 6D 5S|TH|2C|2D|2H|2S|KH', '3C 3D 3H');
    expect(errorOf(play(position, '9S-2'))).toEqual({ code: 'run-too-long', cards: 5, most: 4 });
    expect(errorOf(play(position, '7C-8'))).toEqual({ code: 'run-too-long', cards: 3, most: 2 });
    expect(after(position, ['6D-8']).columns[7]).toEqual(['6D', '5S']);
  });

  it('lists the legal moves', () => {
    expect(legalMoves(FULL)).toEqual(['AH-f', '9C-2', 'QC-8']);
    expect(legalMoves(WON)).toEqual([]);
  });
});

describe('FreeCell at the table', () => {
  it('taps to the foundation, then a host, then a cell, then an empty column', () => {
    const taps = ['AH', '9S', '5S', '3C'].map((card) => valueOf(freecell.tap(OPEN, card)));
    expect(taps).toEqual(['AH-f', '9S-2', '5S-c', '3C-8']);
  });

  it('says why a tap does nothing', () => {
    const codes = ['2D', '8H', '5S'].map((card) => errorOf(freecell.tap(FULL, card)).code);
    expect(codes).toEqual(['card-covered', 'run-too-long', 'no-place']);
  });

  it('drops a card on the very pile that was chosen', () => {
    for (const [card, to, move] of [
      ['5S', 'cell-2', '5S-c'],
      ['5S', 'cell-4', '5S-c4'],
      ['8H', 'column-3', '8H-3'],
      ['AH', 'foundation-H', 'AH-f'],
    ] as const) {
      const pile = freecell.piles(OPEN).find(({ id }) => id === to)!;
      expect(valueOf(freecell.drop(OPEN, card, pile))).toBe(move);
      expect(freecell.locate(OPEN, move)).toEqual({ key: card, to });
    }
    expect(errorOf(freecell.drop(OPEN, '5S', freecell.piles(OPEN)[0]!)).code).toBe('cell-taken');
  });

  it('keeps down a card that may be needed to build on', () => {
    expect(freecell.safeMove!(OPEN)).toBe('AH-f');
    expect(freecell.safeMove!(table('5H|4S', '', { H: 4 }))).toBeUndefined();
  });

  it('finishes only when every card can go straight home, and scores nothing', () => {
    const home = { C: 13, D: 13, H: 11, S: 11 };
    const easy = table('KH QS|KS', 'QH', home);
    const end = after(easy, freecell.finish!(easy)!);
    expect([isWon(end), end.score]).toEqual([true, 0]);
    expect(freecell.finish!(table('QH KH|QS KS', '', home))).toBeUndefined();
    expect(freecell.finish!(WON)).toBeUndefined();
  });
});
