import { describe, expect, it } from 'vitest';
import { layoutOf } from '../../src/engine/layout.ts';
import { deduced } from '../../src/engine/stand-ins.ts';
import { GAME_IDS } from '../../src/games/books.ts';
import { deal } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import {
  begun,
  erase,
  hide,
  insert,
  onNextPile,
  placeAt,
  put,
  withStockSize,
} from '../../src/web/features/my-game/editor/entering.ts';
import { faultOf } from '../../src/web/features/my-game/editor/faults.ts';
import { blankSheet, boardOf, sheetOf, sketchOf } from '../../src/web/features/my-game/editor/sheet.ts';
import { takeTyped } from '../../src/web/features/my-game/editor/typed.ts';
import { afterSomePlay, seenOf } from '../support/known.ts';

const editorFor = (rules, isFresh) => {
  const board = boardOf(gameOf(rules), rules);
  return { board, blank: begun(board, blankSheet(board, isFresh)) };
};
const KEYS = { '?': hide, '/': onNextPile, '<': erase };
const keyed = (board, entry, keys) =>
  keys.split(' ').reduce((now, key) => KEYS[key]?.(board, now) ?? put(board, now, key), entry);
const cardAt = (position, { pile, index }) =>
  gameOf(position.rules)
    .piles(position)
    .find(({ id }) => id === pile.id).cards[index];

describe.each(GAME_IDS)('the editor for %s', (game) => {
  const first = deal(3, { game });

  it('takes a fresh deal with one tap for each card that shows, but for the last of all', () => {
    const { board, blank } = editorFor(first.rules, true);
    let [entry, taps] = [blank, 0];
    for (; entry.cursor; taps++) entry = put(board, entry, cardAt(first, placeAt(board, entry)).card);
    expect(taps).toBe(
      { klondike: 7, freecell: 51, spider: 10, pyramid: 29, tripeaks: 11, golf: 36, 'aces-up': 4, yukon: 31 }[
        game
      ],
    );
    expect(faultOf(board, entry.sheet)).toBeUndefined();
    expect({ rules: first.rules, ...deduced(sketchOf(board, entry.sheet), board.outline) }).toEqual(
      seenOf(first),
    );
  });

  it.each([10, 40])('gives back a game %i moves on, when it is opened for correcting', (moves) => {
    const position = afterSomePlay(first, moves);
    const { board } = editorFor(first.rules, false);
    for (const { rules: _, ...sketch } of [seenOf(position), layoutOf(gameOf(first.rules), position)]) {
      expect(sketchOf(board, sheetOf(board, sketch))).toEqual(sketch);
      expect(faultOf(board, sheetOf(board, sketch))).toBeUndefined();
    }
  });
});

it('asks for the cards of TriPeaks that the gone ones uncover', () => {
  const { board, blank } = editorFor(deal(1, { game: 'tripeaks' }).rules, false);
  const entry = withStockSize(board, keyed(board, blank, '< < 2C 3C 4C 5C 6C 7C 8C 9C KH QH'), 5);
  const { columns, stock, waste } = sketchOf(board, entry.sheet);
  expect([columns[9], columns[10]]).toEqual([
    { faceDown: [], faceUp: ['KH'] },
    { faceDown: [null], faceUp: [] },
  ]);
  expect([stock.length, waste.at(-1), faultOf(board, entry.sheet).fault.code]).toEqual([
    5,
    'QH',
    'stock-unseen',
  ]);
});

it('takes a card that is in use from where it lay, and trades it with one that is there', () => {
  const { board, blank } = editorFor(deal(1, { game: 'freecell' }).rules, true);
  const moved = keyed(board, blank, 'AC 2C AC');
  expect(moved.sheet.piles['column-1'].cards.slice(0, 3)).toEqual([null, '2C', 'AC']);
  const traded = put(board, { ...moved, cursor: { pile: 'column-1', index: 1 } }, 'AC');
  expect(traded.sheet.piles['column-1'].cards.slice(0, 3)).toEqual([null, 'AC', '2C']);
});

it('makes room for a card that was skipped, across the columns of a fresh deal', () => {
  const { board, blank } = editorFor(deal(1, { game: 'freecell' }).rules, true);
  const slipped = {
    ...keyed(board, blank, 'AC 3C 4C 5C 6C 7C 8C 9C'),
    cursor: { pile: 'column-1', index: 1 },
  };
  expect(put(board, insert(board, slipped), '2C')).toEqual(keyed(board, blank, 'AC 2C 3C 4C 5C 6C 7C 8C 9C'));
});

it.each([
  ['klondike', '9H 8H', { code: 'left-over', count: 50, most: 24 }],
  ['klondike', '2H / / / / / / / KC KD KH', { code: 'doubled', cards: ['2H'] }],
  ['klondike', '9H 8H / / / / / / / KC KD', { code: 'impossible', problem: { code: 'broken-run' } }],
  ['klondike', '? / / / / / / / KC KD KH', { code: 'impossible', problem: { code: 'top-face-down' } }],
  ['freecell', 'KS / / / / / / / / / / / / KC KD KH JS', { code: 'missing', cards: ['QS'] }],
  ['spider', '? 5S', { code: 'left-over', count: 102, row: 10 }],
  ['golf', '5S', { code: 'wanting', count: 1 }],
])('says what is wrong with %s entered as %s', (game, keys, fault) => {
  const { board, blank } = editorFor(deal(1, { game }).rules, false);
  expect(faultOf(board, keyed(board, blank, keys).sheet).fault).toMatchObject(fault);
});

it.each([
  ['10h', ['TH'], ''],
  ['1', [], '1'],
  ['spar', [], 'spar'],
  ['spar ', [], 'spar '],
  ['spar ess ', ['AS'], ''],
  ['? ? 9h 8', [null, null], ' 9h 8'],
])('takes the typed text "%s" as far as it is whole', (text, cards, rest) => {
  expect(takeTyped(text)).toEqual({ cards, rest });
});
