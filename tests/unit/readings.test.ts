import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { makeLink, parseLink } from '../../src/formats/link.ts';
import { readingsOf } from '../../src/formats/readings.ts';
import { GAME_IDS, rulesOf } from '../../src/games/books.ts';
import { deal, makeDeal, numberedDeck, parseDeal } from '../../src/index.ts';
import { gameOf, READERS } from '../../src/library/lookup.ts';
import { Session } from '../../src/session/session.ts';
import { after } from '../support/positions.ts';
import { errorOf, valueOf } from '../support/results.ts';

const layout = (name: string) => readFileSync(`tests/data/layouts/${name}`, 'utf8');
const usual = rulesOf({ draw: 3 });
const deck = numberedDeck(42);
const inLines = (lengths: number[]) => {
  const cards = [...deck];
  return lengths.map((length) => cards.splice(0, length).join(' ')).join('\n');
};

describe('a text with no game asked for', () => {
  it.each([
    [deck.join(' '), [usual]],
    [layout('klondike-sheet.csv'), [usual]],
    [layout('klondike-foundation-key.json'), [usual]],
    [layout('freecell-columns-lost.txt'), [{ game: 'freecell' }]],
    [layout('freecell-midgame.txt'), [{ game: 'freecell', cells: 4 }]],
    [layout('freecell-solvitaire.json'), [{ game: 'freecell' }]],
    [layout('pyramid-triangle.txt'), [{ game: 'pyramid' }]],
    [layout('spider-columns.txt'), [{ game: 'spider', suits: 4 }]],
    [inLines([1, 2, 3, 4, 5, 6, 7, 24]), [usual, { game: 'pyramid' }]],
    [inLines([8, 8, 8, 8, 8, 8, 4]), [{ game: 'freecell' }, usual]],
  ])('is read as the games that its shape fits: %#', (text, rules) => {
    expect(
      valueOf(readingsOf(text, { rules: usual, readers: READERS })).map((reading) => reading.rules),
    ).toMatchObject(rules);
  });

  it.each([
    [layout('freecell-midgame.txt').replace('QD', 'QH'), 'not-a-deck'],
    [layout('freecell-solvitaire.json').replace('"4D", ', ''), 'not-a-deck'],
    [layout('klondike-longest-first.txt'), 'ambiguous-order'],
  ])('is refused with its true cause: %#', (text, code) => {
    expect(errorOf(readingsOf(text, { rules: usual, readers: READERS })).code).toBe(code);
  });

  const played = after(deal(42), 'd '.repeat(26));
  const secondPass = valueOf(makeDeal(played, 'pysol'));

  it.each([
    [`FreeCell\n${deck.join(' ')}`, {}, [{ game: 'freecell' }]],
    [`Harder than Spider\n${deck.join(' ')}`, {}, [{ game: 'klondike' }]],
    [`# Golf, deal 42\n${deck.join(' ')}`, {}, [{ game: 'golf' }]],
    [`Pyramid\n${inLines([1, 2, 3, 4, 5, 6, 7, 24])}`, {}, [{ game: 'pyramid' }]],
    [
      deck.join(' '),
      { game: 'spider' },
      GAME_IDS.filter((game) => game !== 'spider').map((game) => ({ game })),
    ],
    [layout('spider-columns.txt'), { game: 'spider', suits: 2 }, [{ suits: 4 }]],
    [layout('freecell-midgame.txt'), { game: 'freecell', cells: 2 }, [{ cells: 2 }]],
    [layout('freecell-midgame.txt').replace(': KH', ': KH - -'), {}, [{ game: 'freecell', cells: 3 }]],
    [
      layout('freecell-midgame.txt').replace(': KH', ': - - KH'),
      { game: 'freecell', cells: 1 },
      [{ cells: 4 }],
    ],
    [
      valueOf(makeDeal(after(deal(1, { game: 'freecell', cells: 2 }), '6S-c'), 'solvitaire')),
      {},
      [{ cells: 2 }],
    ],
    [secondPass, { draw: 3, passes: 1 }, [{ draw: 3, passes: 'unlimited' }]],
    [secondPass.replace('Pass: 2', 'Pass 2 of 3'), {}, [{ passes: 3 }]],
    [`KCKDKHQS...KS.......1`, { game: 'golf' }, [{ game: 'klondike' }, { game: 'yukon' }]],
  ])('takes its game and rules from what it shows: %#', (text, asked, rules) => {
    const readings = valueOf(readingsOf(text, { rules: rulesOf(asked), readers: READERS }));
    expect(readings.map((reading) => reading.rules)).toMatchObject(rules);
  });

  it('tells which of its cards are known', () => {
    const [{ named }] = valueOf(
      readingsOf(`?? ? ${deck.slice(2).join(' ')}`, { rules: usual, readers: READERS }),
    );
    expect(named).toEqual(deck.slice(2));
  });
});

describe('Spider with its long columns at 1, 4, 7 and 10', () => {
  const rules = rulesOf({ game: 'spider', suits: 4 });
  const [byColumns, byRows] = ['spider-columns.txt', 'spider-long-columns-1-4-7-10.txt'].map((name) =>
    valueOf(parseDeal(layout(name), rules)),
  );
  const [{ start }] = valueOf(readingsOf(layout('spider-columns.txt'), { rules: usual, readers: READERS }));

  it('lies as it was written, by columns or by rows', () => {
    expect(byColumns.columns.map(({ faceUp }) => faceUp[0].slice(0, 2)).join(' ')).toBe(
      '5S KH 2H 2D JH 6H 6H 2C KD 5D',
    );
    expect(byColumns.columns.map(({ faceDown }) => faceDown.length).join('')).toBe('5445445445');
    expect(byRows).toEqual(byColumns);
  });

  it('keeps them in a link and in a saved game', () => {
    const link = makeLink(start, rules);
    expect(valueOf(parseLink(new URLSearchParams(link))).start).toEqual(start);
    const stored = JSON.parse(readFileSync('tests/data/record-v1-table.json', 'utf8'));
    expect(valueOf(Session.resume(stored, gameOf)).position).toEqual(after(byColumns, 'd'));
    for (const columns of ['.1.4.7', '.1.4.7.11', '.4.1.7.10', '.1.4.7.x'])
      expect(errorOf(parseLink(new URLSearchParams(link.replace('.1.4.7.10', columns)))).code).toBe(
        'misshapen',
      );
  });
});
