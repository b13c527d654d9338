import { describe, expect, it } from 'vitest';
import { deal, describeProblem, makeDeal, numberedDeck, parseDeal } from '../../src/index.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { SPELLINGS } from '../support/spellings.ts';
import { aligned, chunks, faceDown, labelled, numbers, plain, rowsOf, sheet } from '../support/tables.ts';

const GAMES = ['klondike', 'freecell', 'spider', 'pyramid'] as const;
const lower = (card: string) => card.toLowerCase();
const cardsOf = (pieces: readonly string[]) => pieces.map((piece) => piece.slice(0, 2));
const columnsOf = ({ columns }) => columns.map((column) => cardsOf([...column.faceDown, ...column.faceUp]));

function klondikeTexts(position, spell = (card) => card): Record<string, string> {
  const columns = columnsOf(position).map((column) => column.map(spell));
  const cards = position.stock.map(spell);
  const [rows, stock] = [rowsOf(columns), cards.join(' ')];
  const width = Math.max(...[...cards, ...columns.flat()].map(({ length }) => length)) + 2;
  const header = [...numbers(7), 'Stock'];
  return {
    'labelled columns': `${labelled(columns, 'Column N:')}\nStock: ${stock}`,
    'labelled columns under the stock': `Trekkbunke: ${stock}\n${labelled(columns, 'Kolonne N:')}`,
    'labelled columns from the right': `${labelled(columns, 'Pile N').split('\n').toReversed().join('\n')}\n${stock}`,
    'short labels': `${labelled(columns, 'CN:')}\nDeck: ${stock}`,
    'numbered columns under headings': `Stock (24 cards):\n${stock}\nTableau:\n${labelled(faceDown(columns), 'N.')}`,
    'a heading above each pile': [
      ...columns.flatMap((column, at) => [`Column ${at + 1}`, ...column]),
      'Stock',
      ...cards,
    ].join('\n'),
    'marked columns, longest first': `${plain(faceDown(columns).toReversed())}\n${stock}`,
    'barred columns, longest first': `${plain(columns.map((column) => column.toSpliced(-1, 0, '|')).toReversed())}\n${stock}`,
    'starred columns': `${plain(faceDown(columns, '*C'))}\n${plain(chunks(cards, 3))}`,
    'labelled rows': `${labelled(rows, 'Rad N:')}\nTalong: ${stock}`,
    'marked rows': `${plain(rowsOf(faceDown(columns, '(C)')))}\n${stock}`,
    'aligned rows': `${aligned([numbers(7), ...rows], width)}\n\n${plain(chunks(cards, 12))}`,
    'aligned rows under the stock': `${stock}\n\n${aligned(rows, width)}`,
    'aligned rows beside the stock': aligned(rowsOf([...columns, [], cards]), width),
    'a sheet with the stock last': sheet([header, ...rowsOf([...columns, cards])], ';'),
    'a sheet with the stock first': sheet(
      [['Stock', ...numbers(7, 'Col ')], ...rowsOf([cards, ...columns])],
      '\t',
    ),
    'a sheet with numbered rows': sheet([['', ...header], ...rowsOf([numbers(24), ...columns, cards])]),
    'a sheet with the stock beneath': sheet([numbers(7, 'C'), ...rows, [], ['Stock', ...cards]]),
    'a Markdown table': `${[numbers(7), Array(7).fill(':-:'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')}\n\nStock: ${stock}`,
    'a stock listed from its bottom': `${labelled(columns, 'Column N:')}\nStock (top card last): ${cards.toReversed().join(' ')}`,
    'empty piles named': `Foundations: - - - -\nWaste: empty\nTalon: ${stock}\n${plain(faceDown(columns))}`,
    'marked columns along one line': `${faceDown(columns, '[C]').flat().join(' ')} ${stock}`,
  };
}

function freeCellTexts({ columns: given }, spell = (card) => card): Record<string, string> {
  const columns = given.map((column) => column.map(spell));
  const rows = rowsOf(columns);
  const width = Math.max(...columns.flat().map(({ length }) => length)) + 2;
  return {
    'bare columns': plain(columns),
    'fc-solve': `Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n${labelled(columns, ':')}`,
    'fc-solve, short': `Founds: H-0 C-0 D-0 S-0\nFC:\n${plain(columns)}`,
    'labelled columns': `FreeCell #617\n${labelled(columns, 'Cascade N:')}`,
    'columns in order': labelled(columns, 'N. kolonne:'),
    'numbered columns': labelled(columns, 'N)'),
    'columns with remarks': `# from the forum\n${plain(columns).replace('\n', '  # two aces, AS too\n')}`,
    'columns in a sheet': sheet(
      columns.map((column, at) => [`Kolonne ${at + 1}`, ...column]),
      ';',
    ),
    'columns along one line': columns.map((column) => column.join(' ')).join(' / '),
    'columns run together': given.map((column) => column.join('')).join(' '),
    'lettered columns': plain(columns.map((column, at) => [`Column ${'ABCDEFGH'[at]}:`, ...column])),
    'nested lists': JSON.stringify(columns),
    'a card to a line': columns.map((column) => column.join('\n')).join('\n\n'),
    'bare rows': `Game #617\n${plain(rows)}`,
    'aligned rows': aligned([numbers(8), ...rows], width),
    'a sheet': sheet([numbers(8, 'Column '), ...rows]),
    'a lettered sheet': sheet(['ABCDEFGH'.split(''), ...rows], '\t'),
  };
}

function spiderTexts(position, spell = (card) => card): Record<string, string> {
  const columns = columnsOf(position).map((column) => column.map(spell));
  const cards = cardsOf(position.stock).map(spell);
  const [rows, deals] = [rowsOf(columns), chunks(cards, 10)];
  const width = Math.max(...[...cards, ...columns.flat()].map(({ length }) => length)) + 2;
  const hidden = rowsOf(columns.map((column) => column.slice(0, -1)));
  return {
    'bare columns': `${plain(columns)}\n${plain(deals)}`,
    'marked columns under the stock': `Talon: ${cards.join(' ')}\n${plain(faceDown(columns))}`,
    'labelled columns and deals': `${labelled(columns, 'Column N:')}\nStock:\n${labelled(deals, 'Deal N:')}`,
    'bare rows': `${plain(rows)}\n${cards.join(' ')}`,
    'aligned and marked rows': `${aligned(rowsOf(faceDown(columns, '[C]')), width + 2)}\n\n${plain(deals)}`,
    'rows under the deals': `${plain(deals)}\n\n${plain(rows)}`,
    'the face-up row last': plain([...hidden, columns.map((column) => column.at(-1)), ...deals]),
    'a sheet': sheet([[...numbers(10), 'Stock'], ...rowsOf([...columns, cards])]),
  };
}

function pyramidTexts({ pyramid, stock: given }, spell = (card) => card): Record<string, string> {
  const rows = chunks(pyramid.map(spell), 1, 2, 3, 4, 5, 6, 7);
  const stock = given.map(spell).join(' ');
  const half = Math.ceil(Math.max(...rows.flat().map(({ length }) => length)) / 2) + 1;
  const centred = rows
    .map((row) => ' '.repeat(half * (7 - row.length)) + aligned([row], 2 * half))
    .join('\n');
  return {
    'a triangle': `${centred}\n\n${stock}`,
    'a triangle that was trimmed': `${centred}\nTalon: ${stock}`.trim(),
    'a triangle on its tip': `${centred.split('\n').toReversed().join('\n')}\n${stock}`,
    'a triangle under the stock': `${stock}\n${centred}`,
    'labelled rows': `${labelled(rows, 'Row N:')}\nStock: ${stock}`,
    'rows under a title': `# Pyramid, Tuesday\n${plain(rows)}\n${stock}`,
    'two labelled lines': `Stock: ${stock}\nPyramid: ${rows.flat().join(' ')}`,
    'a sheet': `${rows.map((row) => ','.repeat(7 - row.length) + row.join(',,')).join('\n')}\n${stock}`,
  };
}

const WRITERS = [
  [{ game: 'klondike' }, klondikeTexts],
  [{ game: 'freecell' }, freeCellTexts],
  [{ game: 'spider', suits: 1 }, spiderTexts],
  [{ game: 'spider', suits: 2 }, spiderTexts],
  [{ game: 'spider', suits: 4 }, spiderTexts],
  [{ game: 'pyramid' }, pyramidTexts],
] as const;

describe.each(WRITERS)('a fresh deal of %j', (rules, write) => {
  const first = deal(617, rules);

  it.each(Object.keys(write(first)))('is read as %s, in any spelling', (shape) => {
    const spellings = [undefined, lower, SPELLINGS['symbols after'], SPELLINGS['Norwegian names']];
    for (const [at, spell] of [...spellings, ...spellings].entries()) {
      const position = deal(617 + at, rules);
      const text = write(position, spell)[shape];
      expect(parseDeal(text, rules), text).toEqual({ ok: true, value: position });
    }
  });

  it.each(Object.entries(write(first)))('is named under the other games as %s', (_, text) => {
    for (const game of GAMES.filter((other) => other !== rules.game))
      expect(errorOf(parseDeal(text, { game })), `${game}\n${text}`).toMatchObject({
        code: 'other-game',
        game: rules.game,
        ...(rules.suits && { shownRules: { suits: rules.suits } }),
      });
  });
});

const [KLONDIKE, FREECELL] = [deal(42), deal(1, { game: 'freecell' })];
const SPIDER = deal(1, { game: 'spider', suits: 4 });
const DECK = numberedDeck(42);
const STOCK = KLONDIKE.stock.join(' ');
const spiderDeals = chunks(cardsOf(SPIDER.stock), 10);
const SPIDER_DECK = [...rowsOf(columnsOf(SPIDER)).flat().filter(Boolean), ...spiderDeals.flat()];

describe('lines of one to seven cards', () => {
  const text = plain(chunks(DECK, 1, 2, 3, 4, 5, 6, 7, 24));

  it('are the columns in Klondike and the rows in Pyramid', () => {
    expect(columnsOf(valueOf(parseDeal(text)))).toEqual(chunks(DECK.slice(0, 28), 1, 2, 3, 4, 5, 6, 7));
    expect(valueOf(parseDeal(text, { game: 'pyramid' }))).toEqual(deal(DECK, { game: 'pyramid' }));
  });

  it('are named as either under FreeCell', () => {
    expect(errorOf(parseDeal(text, { game: 'freecell' }))).toMatchObject({
      game: 'klondike',
      orGame: 'pyramid',
    });
  });
});

it('keeps the numbers of Klondike columns that run from the longest', () => {
  const position = valueOf(parseDeal(`${labelled(columnsOf(KLONDIKE).toReversed(), 'Column N:')}\n${STOCK}`));
  expect(position).toEqual({ ...KLONDIKE, columns: KLONDIKE.columns.toReversed() });
});

describe('a wrapped deck line', () => {
  it.each([
    [KLONDIKE, DECK, 8],
    [deal(DECK, { game: 'pyramid' }), DECK, 8],
    [deal(DECK, { game: 'freecell' }), DECK, 0],
    [SPIDER, SPIDER_DECK, 10],
  ])('is read at every width that is no table %#', (position, deck, tableWidth) => {
    for (let width = 1; width <= deck.length; width++) {
      const read = parseDeal(plain(chunks(deck, width)), position.rules);
      expect(read.ok && read.value, `width ${width}`).toEqual(width !== tableWidth && position);
    }
  });

  it('may be a few uneven lines', () => {
    expect(valueOf(parseDeal(plain(chunks(DECK, 10, 12, 9, 11, 10))))).toEqual(KLONDIKE);
    expect(valueOf(parseDeal(plain(chunks(DECK, 7, 7, 7, 7, 7, 17))))).toEqual(KLONDIKE);
    expect(valueOf(parseDeal(plain(chunks(DECK, 17, 7, 7, 7, 7, 7))))).toEqual(KLONDIKE);
  });
});

describe('a text that cannot be read rightly', () => {
  const [columns, open] = [columnsOf(KLONDIKE), FREECELL.columns];
  const moved = open.with(0, open[0].slice(0, -1)).with(1, [...open[1], open[0].at(-1)]);
  const acesHome = open.map((column) => column.filter((card) => !['AC', 'AS'].includes(card)));
  const longLast = [...open.slice(4), ...open.slice(0, 4)];
  const spider = columnsOf(SPIDER);
  const dealtOnce = spider.map((column, at) => [...column, spiderDeals[0][at]]);
  const doubt = (name: string) => ({ code: 'ambiguous-order', doubt: name });

  it.each([
    [KLONDIKE, `${plain(rowsOf(columns))}\n${STOCK}`, doubt('rows-or-columns')],
    [KLONDIKE, `Tableau: ${columns.flat().join(' ')}\nStock: ${STOCK}`, doubt('rows-or-columns')],
    [KLONDIKE, `${STOCK}\n${DECK.slice(0, 28).join(' ')}`, doubt('stock-first-or-last')],
    [KLONDIKE, `${STOCK} | ${DECK.slice(0, 28).join(' ')}`, doubt('stock-first-or-last')],
    [KLONDIKE, plain(chunks(DECK, 8)), { code: 'other-game', game: 'freecell', mayBeWrapped: true }],
    [
      KLONDIKE,
      SPIDER_DECK.join(' '),
      { code: 'other-game', game: 'spider', shownRules: { suits: 4 }, line: 1 },
    ],
    [
      KLONDIKE,
      `${plain(faceDown(columns).map((column) => column.toReversed()))}\n${STOCK}`,
      { code: 'misplaced-marks' },
    ],
    [
      KLONDIKE,
      `${plain(faceDown(columns, lower).map((column) => column.toReversed()))}\n${STOCK}`,
      { code: 'misplaced-marks' },
    ],
    [KLONDIKE, `Stock (upside down): ${STOCK}\n${plain(columns)}`, { code: 'not-a-card', text: 'upside' }],
    [
      KLONDIKE,
      `${labelled(columns, 'Column N:').replace('n 3', 'n 2')}\n${STOCK}`,
      { code: 'list-number', expected: 3 },
    ],
    [
      KLONDIKE,
      `Waste: 8C\nStock: ${STOCK.slice(3)}\n${aligned(rowsOf(columns))}`,
      { code: 'game-under-way', game: 'klondike', line: 1 },
    ],
    [
      KLONDIKE,
      plain(chunks(DECK, 1, 6, 7, 8, 9, 11, 10)),
      { code: 'unknown-shape', lengths: [1, 6, 7, 8, 9, 11, 10] },
    ],
    [KLONDIKE, plain(chunks(DECK, 3, 6, 9, 10, 24)), { code: 'other-game', game: 'tripeaks' }],
    [KLONDIKE, plain(chunks(DECK, 5, 5, 5, 5, 5, 5, 5, 17)), { code: 'other-game', game: 'golf' }],
    [KLONDIKE, plain(moved), { code: 'unknown-shape', game: 'freecell' }],
    [FREECELL, plain(moved), { code: 'unknown-shape', game: 'freecell', line: 1, lastLine: 8 }],
    [FREECELL, aligned(rowsOf(moved)), { code: 'unknown-shape', game: 'freecell' }],
    [FREECELL, JSON.stringify(moved), { code: 'unknown-shape', game: 'freecell' }],
    [FREECELL, plain(acesHome), { code: 'game-under-way', game: 'freecell' }],
    [FREECELL, plain(longLast), { code: 'long-columns', columns: [5, 6, 7, 8] }],
    [FREECELL, aligned(rowsOf(longLast)), { code: 'long-columns', columns: [5, 6, 7, 8] }],
    [FREECELL, sheet(rowsOf(longLast)), { code: 'long-columns', columns: [5, 6, 7, 8] }],
    [FREECELL, `${plain(open)}\n\n${plain(open)}`, { code: 'several-deals', count: 2, line: 10 }],
    [FREECELL, plain(open).replace('JD', 'JH'), { code: 'not-a-deck', missing: ['JD'] }],
    [FREECELL, valueOf(makeDeal(KLONDIKE, 'solvitaire')), { code: 'other-game', game: 'klondike' }],
    [FREECELL, valueOf(makeDeal(KLONDIKE, 'digits')), { code: 'other-game', game: 'klondike' }],
    [FREECELL, valueOf(makeDeal(KLONDIKE, 'position')), { code: 'other-game', game: 'klondike' }],
    [SPIDER, `Deck:\n${plain(chunks(SPIDER_DECK, 10))}`, doubt('stock-first-or-last')],
    [SPIDER, plain([...spider, ...rowsOf(spiderDeals)]), { code: 'stock-by-deal-or-column' }],
    [SPIDER, plain([...dealtOnce, ...spiderDeals.slice(1)]), { code: 'unknown-shape', game: 'spider' }],
    [SPIDER, JSON.stringify({ 'tableau piles': spider }), { code: 'not-a-deck', count: 54 }],
    [
      deal(1, { game: 'spider' }),
      plain([...spider, ...spiderDeals]),
      { code: 'not-a-deck', shownRules: { suits: 4 } },
    ],
  ])('is refused with its cause %#', ({ rules }, text, problem) => {
    const error = errorOf(parseDeal(text, rules));
    expect(error, text).toMatchObject(problem);
    expect(describeProblem(error) + describeProblem(error, 'nb')).not.toMatch(/undefined|--[a-z]/);
  });
});
