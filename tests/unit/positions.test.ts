// Games under way and unknown cards, as people and other programs write them.
import { describe, expect, it } from 'vitest';
import { RANKS } from '../../src/cards/card.ts';
import { deal, legalMoves, makeDeal, numberedDeck, parseDeal, parseSketch, play } from '../../src/index.ts';
import { kabal } from '../support/command.ts';
import { endOf, jsonLines, startPiped } from '../support/piped-command.ts';
import { after } from '../support/positions.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { aligned, chunks, faceDown, labelled, plain, rowsOf, sheet } from '../support/tables.ts';

const DECK = numberedDeck(42);
const written = (position, format) => valueOf(makeDeal(position, format));
const playedOn = (position, count: number) =>
  count === 0 || legalMoves(position).length === 0
    ? position
    : playedOn(valueOf(play(position, legalMoves(position)[0])), count - 1);

const klondike = after(deal(42), 'AC-f 9H-1 AS-f d d');
const KLONDIKE = `Talon: ${DECK.slice(30).join(' ')}
Waste: 8C 2S
Foundations: H-0 C-A D-0 S-A
Column 1: TC 9H
Column 2: 6S
Column 3: <5H> <3D> 4C
Column 4: <JH> <4D> <5D> 8S
Column 5: <7S> <7C> <7D> <7H> KS
Column 6: <JS> <4H> <6C> <8D> <KC> QH
Column 7: <QS> <2D> <9D> <3H> 6D`;

const freeCell = after(deal(1, { game: 'freecell' }), '6S-c2 9C-c4');
const cascades = freeCell.columns;
const FREECELL = `Foundations: H-0 C-0 D-0 S-0\nFreecells: - 6S - 9C\n${labelled(cascades, ':')}`;

const pyramid = deal(1, { game: 'pyramid' });
const peaks = deal(42, { game: 'tripeaks' });
const golf = deal(42, { game: 'golf' });
const golfColumns = golf.tableau.map(({ faceUp }) => faceUp);
/** With the four kings at the end of the bottom row. */
const KINGS_LAST = ['KC', 'KD', 'KH', 'KS'].reduce(
  (deck, king, at) => deck.with(deck.indexOf(king), deck[24 + at]).with(24 + at, king),
  DECK,
);
const kingsGone = after(deal(KINGS_LAST, pyramid.rules), 'KC-f KD-f KH-f KS-f');
const PYRAMID = `${plain(chunks(KINGS_LAST.slice(0, 28).fill('--', 24), 1, 2, 3, 4, 5, 6, 7))}\nStock: ${KINGS_LAST.slice(28).join(' ')}`;

const SET = (suit: string) => RANKS.map((rank) => rank + suit);
const SPIDER = `Talon:\nFoundations: S-K H-K S-K S-K H-K S-K H-K\n${labelled(
  [['<AH>', ...SET('H').slice(1).toReversed()], ...Array.from({ length: 9 }, () => [])],
  ':',
)}`;
const TWO_SUITS = { game: 'spider', suits: 2 };

describe('a game under way', () => {
  it('is written as a board', () => {
    expect([written(klondike, 'pysol'), written(freeCell, 'pysol')]).toEqual([KLONDIKE, FREECELL]);
  });

  it.each([
    ['bare columns', klondike, KLONDIKE.replaceAll(/Column \d: /g, '')],
    ['numbered lines', klondike, KLONDIKE.replaceAll(/Column (\d):/g, '$1.')],
    ['its lines in another order', klondike, KLONDIKE.split('\n').toReversed().join('\n')],
    ['labels on lines of their own', klondike, KLONDIKE.replaceAll(': ', ':\n')],
    ['a wrapped stock', klondike, KLONDIKE.replace(' QC ', '\nQC ')],
    ['titles and remarks', klondike, `Stuck on the train!\n# move 5\n${KLONDIKE} # what now?`],
    ['lower case for face down', klondike, KLONDIKE.replaceAll(/<(..)>/g, (_, card) => card.toLowerCase())],
    ['a bar before the open cards', klondike, KLONDIKE.replaceAll(/> (?!<)/g, ' | ').replaceAll(/[<>]/g, '')],
    ['the foundations as cards', klondike, KLONDIKE.replace('H-0 C-A D-0 S-A', 'A♠ A♣ - -')],
    [
      'Norwegian labels',
      klondike,
      KLONDIKE.replace('Talon', 'Trekkbunke')
        .replace('Waste', 'Avleggsbunke')
        .replace('Foundations', 'Grunnbunker')
        .replaceAll('Column', 'Kolonne'),
    ],
    [
      'no marks while the columns lie as dealt',
      after(deal(42), 'd'),
      `Waste: 8C\nStock: ${DECK.slice(29).join(' ')}\n${written(deal(42), 'pysol').replaceAll(/Talon.*\n|[<>]/g, '')}`,
    ],
    ['a pass', after(deal(42), 'd '.repeat(25)), `Pass: 2\n${written(deal(42), 'pysol')}`],
    ['a word that is wrapped', kingsGone, written(kingsGone, 'position').replace(/.{70}/, '$&\n')],
    ['PySolFC’s labels', freeCell, `FC: - 6S - 9C\n${plain(cascades)}`],
    [
      'Solvitaire’s cells as one list',
      freeCell,
      JSON.stringify({ 'tableau piles': cascades, cells: ['', '6S', null, '9C'] }),
    ],
    [
      'Solvitaire’s empty strings',
      freeCell,
      JSON.stringify({
        'tableau piles': cascades,
        cells: ['', ['6S'], '', ['9C']],
        foundations: ['', '', '', ''],
      }),
    ],
    ['gaps in a figure', kingsGone, PYRAMID],
    ['gaps and no label', kingsGone, PYRAMID.replace('Stock: ', '')],
    [
      'PySolFC’s first card for Golf',
      golf,
      `Talon: ${golf.stock.join(' ')}\nFoundations: ${golf.home[0]}\n${plain(golfColumns)}`,
    ],
    [
      'Solvitaire’s hole',
      golf,
      JSON.stringify({ 'tableau piles': golfColumns, stock: golf.stock.toReversed(), hole: golf.home[0] }),
    ],
    [
      'solitaire-player’s lines',
      peaks,
      plain(chunks(DECK, 3, 6, 9, 10, 1, 23)).replaceAll(/[CDHS]/g, (suit) => suit.toLowerCase()),
    ],
  ])('is read with %s', (_, position, text) => {
    expect(parseDeal(text, position.rules), text).toEqual({ ok: true, value: position });
  });

  it.each(['golf', 'tripeaks', 'aces-up', 'pyramid'])(
    'of %s needs no list of the cards that are out of play',
    (game) => {
      const position = playedOn(deal(42, { game }), 30);
      const whole = written(position, 'pysol');
      const short =
        game === 'pyramid' || game === 'aces-up'
          ? whole.replace(/Removed:.*\n/, '')
          : whole.replace(/Waste:.* /, 'Waste: ');
      const inPlay = (text) => {
        const { columns, stock, waste, removed = [] } = valueOf(parseSketch(text, { game }));
        return [columns, stock, waste.at(-1), new Set([...waste, ...removed])];
      };
      expect(short.length).toBeLessThan(whole.length - 6);
      expect(inPlay(short)).toEqual(inPlay(whole));
    },
  );

  it('of Spider has the finished suits that it lists, or that it lacks', () => {
    const suitsOf = (text) =>
      valueOf(parseSketch(text, TWO_SUITS))
        .removed.filter((card) => card[0] === 'K')
        .join(' ');
    expect(suitsOf(SPIDER)).toBe('KS KH KS KS KH KS KH');
    expect(suitsOf(SPIDER.replace(/Foundations.*\n/, ''))).toBe('KH KH KH KS KS KS KS');
  });

  it('keeps a row of a figure that has gone, in a file', async () => {
    const text = `${plain(chunks([...DECK.slice(0, 18), ...Array(10).fill('--')], 3, 6, 9, 10))}\n${DECK[18]}\n${DECK.slice(40).join(' ')}`;
    const { stdout } = await endOf(startPiped('convert - --game tripeaks --to pysol'.split(' ')), text);
    expect(stdout).toContain(`Row 3: ${DECK.slice(9, 18).join(' ')}\nRow 4:${' --'.repeat(10)}`);
  });

  it.each([
    [{}, KLONDIKE.replace('<5H> <3D>', '5H <3D>'), { code: 'face-down-on-face-up', card: '3D', line: 6 }],
    [{}, KLONDIKE.replace('<5H> <3D>', '5H <??>'), { code: 'hidden-on-face-up', column: 3, line: 6 }],
    [{}, KLONDIKE.replace('<3H>', '3H'), { code: 'broken-run', column: 7, line: 10 }],
    [{}, KLONDIKE.replace('C-A', 'C-2'), { code: 'not-a-deck', doubledOn: { '2C': [1, 3] } }],
    [{}, KLONDIKE.replace('H-0 C-A D-0 S-A', 'AC ??'), { code: 'unknown-at-home', line: 3 }],
    [{}, KLONDIKE.replace('Column 2', 'Column 3'), { code: 'list-number', expected: 2 }],
    [{}, `${KLONDIKE}\nWaste: 2H`, { code: 'repeated-pile', name: 'Waste', line: 11 }],
    [{}, `${KLONDIKE}\n2H 3H`, { code: 'unread-pile', line: 11 }],
    [{}, `Top card first\n${KLONDIKE}`, { doubt: 'top-first-or-last' }],
    [{ passes: 3 }, `${KLONDIKE}\nPass: 4`, { code: 'no-such-pass', pass: 4 }],
    [{}, KLONDIKE.replace('<5H> <3D>', '<5H> 3D>'), { code: 'unclosed-mark', line: 6 }],
    [freeCell.rules, `Freecells:\n${plain(chunks(DECK, 7))}`, { code: 'unknown-shape' }],
    [
      { game: 'aces-up' },
      plain(chunks(DECK, 3, 6, 9, 10, 24)).replace(/.*$/, 'Talon: $&'),
      { game: 'tripeaks' },
    ],
    [pyramid.rules, written(pyramid, 'position').slice(0, -2), { code: 'not-a-position' }],
    [{ game: 'aces-up' }, plain(chunks(DECK, 48, 1)), { code: 'ambiguous-order' }],
    [{}, FREECELL, { code: 'other-game', game: 'freecell' }],
    [{ game: 'yukon' }, KLONDIKE, { code: 'other-game', game: 'klondike' }],
    [{}, SPIDER, { code: 'other-game', game: 'spider', shownRules: { suits: 2 } }],
    [{ game: 'spider' }, SPIDER, { code: 'not-a-deck', shownRules: { suits: 2 } }],
    [{ game: 'freecell', cells: 3 }, FREECELL, { code: 'too-few-cells', most: 3 }],
    [freeCell.rules, FREECELL.replace(/\n.*$/, ''), { code: 'column-count', count: 7 }],
    [freeCell.rules, `FC: 6S 9C\n${aligned(rowsOf(cascades))}`, { code: 'game-under-way' }],
    [
      freeCell.rules,
      `FC: 6S\n${plain(rowsOf(cascades.with(3, [...cascades[3], '9C'])))}`,
      { code: 'game-under-way' },
    ],
    [
      freeCell.rules,
      `FC: 6S\n${sheet(rowsOf(cascades.with(3, [...cascades[3], '9C'])))}`,
      { code: 'game-under-way' },
    ],
    [pyramid.rules, PYRAMID.replace('3H', '--'), { code: 'unpaired' }],
    [pyramid.rules, `Wste: 8C\nWaste:\n${PYRAMID}`, { code: 'unread-pile', line: 1 }],
    [pyramid.rules, PYRAMID.replace(/\nStock.*/, ''), { code: 'not-a-deck', count: 24 }],
    [
      pyramid.rules,
      `${plain(chunks(DECK.slice(0, 28), 1, 2, 3, 4, 5, 6, 7))}\nStock: ${DECK.slice(28).join(' ').replace('KD ', '')}`,
      { missing: ['KD'] },
    ],
    [
      { game: 'yukon' },
      labelled(chunks(DECK, 2, 5, 7, 8, 9, 10, 11), 'Column N:'),
      { code: 'unknown-shape' },
    ],
  ])('is refused with its cause %#', (rules, text, problem) => {
    expect(errorOf(parseDeal(text, rules)), text).toMatchObject(problem);
  });
});

describe('unknown cards', () => {
  const first = deal(42);
  const columns = first.columns.map((column) => [...column.faceDown, ...column.faceUp]);
  const tops = columns.map((column) => column.at(-1));
  const seen = (mark: string) => DECK.map((card) => (tops.includes(card) ? card : mark));
  const LINE = seen('??').join(' ');
  const STOCK = Array(24).fill('??').join(' ');
  const SKETCH = {
    rules: first.rules,
    columns: tops.map((top, at) => ({ faceDown: Array(at).fill(null), faceUp: [top] })),
    foundations: first.foundations,
    stock: Array(24).fill(null),
    waste: [],
    pass: 1,
  };

  it.each([
    LINE,
    seen('?').join(', '),
    seen('??').join(''),
    `id;deck\n1;${LINE}`,
    `${plain(faceDown(columns, '?'))}\n${STOCK}`,
    `${plain(rowsOf(faceDown(columns, '??')))}\n${STOCK}`,
    `Stock: 24 cards\n${labelled(faceDown(columns, '[?]'), 'Column N:')}`,
    JSON.stringify({ 'tableau piles': faceDown(columns, '?'), stock: STOCK.split(' ') }),
  ])('are read into a sketch, and are no position: %#', (text) => {
    expect(parseSketch(text), text).toEqual({ ok: true, value: SKETCH });
    expect(errorOf(parseDeal(text)).code).toBe('unknown-cards');
  });

  it('are TriPeaks’ hidden ones as solitaire-player shows them', () => {
    const text = plain(chunks([...DECK].fill('??', 0, 18), 3, 6, 9, 10, 1, 23));
    const { columns: spots, waste, stock } = valueOf(parseSketch(text, peaks.rules));
    expect([spots[17], spots[18].faceUp, waste, stock[0]]).toEqual([
      { faceDown: [null], faceUp: [] },
      [DECK[18]],
      [DECK[28]],
      DECK[29],
    ]);
  });

  it.each([
    DECK.with(9, '??').join(' '),
    `${DECK.join(' ')};?`,
    `?,${DECK.join(',')},??`,
    `Pyramid?\n${DECK.join(' ')}`,
    `Can it be won ?\n${DECK.join(' ')}`,
  ])('are none where the cards are all there, or all but one: %#', (text) => {
    expect(valueOf(parseDeal(text))).toEqual(first);
  });

  it.each([
    [DECK.map((card) => `${card[0]} ?`).join(', '), 'not-a-card'],
    [DECK.map((card) => `${card[0]}??`).join(' '), 'not-a-card'],
    [`${LINE} ??`, 'not-a-deck'],
  ])('are not lost suit symbols, nor more than a deck: %#', (text, code) => {
    expect(errorOf(parseSketch(text)).code).toBe(code);
  });

  it('show in JSON that a card has been moved, where the columns have the sizes of a fresh deal', () => {
    const tableau = [5, 6, 6, 6, 5, 5, 5, 5, 5, 6].map((size, at) => [
      ...Array(size - 1).fill('??'),
      `${RANKS[at]}S`,
    ]);
    const text = JSON.stringify({
      'tableau piles': tableau.with(9, tableau[9].with(4, 'JS')),
      stock: Array(50).fill('?'),
    });
    expect(valueOf(parseSketch(text, { game: 'spider' })).columns[9].faceUp).toEqual(['JS', 'TS']);
  });

  it('are not written where they would be lost or turned', () => {
    expect(errorOf(makeDeal(SKETCH, 'digits'))).toEqual({ code: 'needs-known-cards', format: 'digits' });
    const open = valueOf(
      parseSketch(DECK.map((card, at) => (at === 7 || at === 13 ? '??' : card)).join(' '), { game: 'yukon' }),
    );
    expect(errorOf(makeDeal(open, 'pysol')).code).toBe('needs-known-cards');
  });

  it.each([
    [{ stock: [] }, '28 cards, not 52'],
    [{ stock: 24 }, '"sketch"'],
    [{ foundations: { C: 14 } }, 'foundations.C'],
    [{ rules: { game: 'klondike' } }, 'leave out "draw"'],
  ])('are checked in a sketch with %j', (change, cause) => {
    expect(() => makeDeal({ ...SKETCH, ...change }, 'position')).toThrow(cause);
  });

  it('are carried through by convert, and send the other commands to odds', async () => {
    const run = async (args: string) =>
      jsonLines((await endOf(startPiped(args.split(' ')), `Title\n${LINE}\n${LINE}`)).stdout);
    expect(await run('convert - --to deck --json')).toEqual([2, 3].map((line) => ({ line, text: LINE })));
    expect(await run('solve - --json')).toEqual(
      [2, 3].map((line) => ({ line, error: expect.stringContaining('kabal odds') })),
    );
    expect(await kabal('hint', '--deck', LINE)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('kabal odds'),
    });
  });

  it('let convert play only the moves that do not depend on them', async () => {
    const convert = (moves: string) => kabal('convert', '--deck', LINE, '--moves', moves, '--to', 'pysol');
    expect((await convert('AC-f d')).stdout).toContain(
      'Waste: ??\nFoundations: H-0 C-A D-0 S-0\nColumn 1: TC\nColumn 2: ??',
    );
    expect((await convert('AC-f d 2C-f')).stderr).toContain('depends on a card that is not known');
    expect((await convert('TC-f')).stderr).toContain('Move 1 (TC-f) is not allowed');
  });
});
