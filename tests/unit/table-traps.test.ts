// Texts that pass for a plain deck or an ordinary table at a glance.
import { expect, it } from 'vitest';
import { deal, makeMoves, numberedDeck, parseDeal } from '../../src/index.ts';
import { endOf, jsonLines, startPiped } from '../support/piped-command.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { aligned, chunks, faceDown, labelled, plain, rowsOf, sheet } from '../support/tables.ts';

const FREECELL = { game: 'freecell' };
const freeCell = deal(11_982, FREECELL);
const cascades = freeCell.columns;
const klondike = deal(42);
const columns = klondike.columns.map((column) => [...column.faceDown, ...column.faceUp]);
const stock = klondike.stock.join(' ');
const along = (piles, within: string, between: string) =>
  piles.map((pile) => pile.join(within)).join(between);
const moved = (from: number) => columns.with(from, columns[from].slice(0, -1));

it.each([
  along(cascades, ',', ' '),
  along(cascades, '-', ' '),
  chunks(cascades, 4)
    .map((half) => along(half, ' ', ' | '))
    .join('\n'),
  labelled(cascades, 'Rad N:'),
  plain(cascades.map((pile, at) => [`${'abcdefgh'[at]}:`, ...pile])),
  `[code]\n${plain(cascades)}\n[/code]`,
])('reads the FreeCell board %#, and names the game under Klondike', (text) => {
  expect(valueOf(parseDeal(text, FREECELL))).toEqual(freeCell);
  expect(errorOf(parseDeal(text))).toMatchObject({ code: 'other-game', game: 'freecell' });
});

it.each([
  `${along(columns, ' ', ' / ')}\n${stock}`,
  along([...columns, klondike.stock], ',', ' '),
  along([...columns, klondike.stock], ' ', ' | '),
])('reads the Klondike table %#', (text) => expect(valueOf(parseDeal(text))).toEqual(klondike));

it.each([
  [FREECELL, `Columns: ${cascades.flat().join(' ')}`, { doubt: 'dealt-or-piled' }],
  [FREECELL, `Column by column\n${cascades.flat().join(' ')}`, { doubt: 'dealt-or-piled' }],
  [
    FREECELL,
    chunks(cascades, 4)
      .map((half) => plain(rowsOf(half)))
      .join('\n\n'),
    { doubt: 'dealt-or-piled' },
  ],
  [FREECELL, `2,1,3,4,5,6,7,8\n${sheet(rowsOf(cascades))}`, { code: 'list-number' }],
  [{}, `Øverste kort først\n${plain(columns)}\n${stock}`, { doubt: 'top-first-or-last' }],
  [
    {},
    `${plain(columns.map((pile) => pile.toReversed().toSpliced(1, 0, '|')))}\n${stock}`,
    { code: 'misplaced-marks' },
  ],
  [{}, `${aligned(rowsOf(moved(5).with(4, [...columns[4], 'QH'])))}\n${stock}`, { code: 'game-under-way' }],
  [{}, `${sheet(rowsOf(moved(6).with(5, [...columns[5], '9H'])))}\n${stock}`, { code: 'game-under-way' }],
  [
    { game: 'pyramid' },
    `${plain(faceDown(columns).map((pile) => pile.toReversed()))}\n${stock}`,
    { game: 'klondike' },
  ],
])('refuses the text %#', (rules, text, problem) => {
  expect(errorOf(parseDeal(text, rules))).toMatchObject(problem);
});

const [one, two] = [1, 2].map((number) => numberedDeck(number).join(' '));

it.each([
  ['a stray quote', `id\tdeck\tnote\n1\t${one}\t"hard\n2\t${two}\teasy"`, [one, two]],
  ['a bad first row', `id,deck\n1,oops\n2,${two}`, [undefined, two]],
  ['an empty first row', `id,deck\n1,\n2,${two}`, [undefined, two]],
])('answers every row of a sheet with %s', async (_, text, decks) => {
  const { stdout } = await endOf(startPiped(['convert', '-', '--to', 'deck', '--json']), text);
  expect(jsonLines(stdout).map((answer) => [answer.line, answer.text])).toEqual([
    [2, decks[0]],
    [3, decks[1]],
  ]);
});

it.each([
  [() => deal(1, { draw: 5n }), '"draw"'],
  [() => deal(1, new Map([['game', 'freecell']])), '"rules"'],
  [() => makeMoves([1]), '"moves"'],
])('names the argument in the call %#', (call, name) => expect(call).toThrow(name));
