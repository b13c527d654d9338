import { Key } from 'selenium-webdriver';
import { afterEach, beforeEach, expect, it, onTestFinished } from 'vitest';
import type { Position } from '../../src/engine/position.ts';
import { FIRST_GAME, GAME_IDS } from '../../src/games/books.ts';
import { deal, hint, solve } from '../../src/index.ts';
import { winnableDealOf } from '../support/positions.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { dealOf, positionAfter, PRACTICE, wonGame } from '../browser/support/games.ts';
import { servePage } from '../browser/support/launch.ts';
import { dragInAnyGame, dragMove } from '../browser/support/pointers.ts';
import { WebKit } from './support/webkit.ts';

const POLLING = { timeout: 60_000 };

let webkit: WebKit;
let url: string;

beforeEach(async () => {
  const server = await servePage();
  onTestFinished(server.stop);
  ({ url } = server);
  webkit = await WebKit.launch();
  await webkit.setSize(700, 600);
});
afterEach(() => webkit?.close());

async function open(query: string) {
  await webkit.driver.get(url + query);
  await webkit.waitFor('[data-card]');
}

/** The open cards of the columns, cells and pyramid, each in its pile. */
async function expectTable(position: Position) {
  const expected = gameOf(position.rules)
    .piles(position)
    .filter(({ kind }) => ['column', 'cell', 'spot'].includes(kind))
    .flatMap(({ id, cards }) => cards.filter(({ known }) => known).map(({ card }) => `${id} ${card}`));
  const shown = () =>
    webkit.evaluate(() =>
      Array.from(
        document.querySelectorAll<HTMLElement>(':is(.column, .cell, .spot) > [data-card]'),
        (card) => `${card.parentElement.dataset.pile} ${card.dataset.card}`,
      ),
    );
  await expect.poll(shown, POLLING).toEqual(expected);
}

async function expectHint(position: Position) {
  await webkit.press('h');
  const panel = await webkit.waitFor('[data-hint]:not([data-hint=""])');
  expect(await panel.getAttribute('data-hint')).toBe(hint(position, { style: 'natural' }).moves[0]);
  await webkit.press(Key.ESCAPE);
}

it('WebKit gives a hint, wins a game by mouse, and still has it after a reload', async () => {
  const game = wonGame(3);
  await open(game.query);
  await expectHint(game.first);
  for (const move of game.moves) await dragMove(webkit, webkit.mouse(), move);
  await webkit.waitFor('[data-status=won]');

  await webkit.driver.navigate().refresh();
  await webkit.waitFor('[data-status=won]');
  expect(await (await webkit.waitFor('[data-figure=score]')).getText()).toBe(String(game.score));
});

it.each(GAME_IDS.filter((id) => id !== FIRST_GAME))(
  'WebKit plays a move of %s, and gives a hint',
  async (game) => {
    const first = deal(winnableDealOf(game), { game });
    const { moves } = solve(first);
    const upToFirstCard = moves.slice(0, moves.findIndex((move) => move !== 'd') + 1);
    await open(`?game=${game}&deal=${winnableDealOf(game)}`);
    let position = first;
    for (const move of upToFirstCard) {
      await dragInAnyGame(webkit, webkit.mouse(), position, move);
      position = positionAfter(position, [move]);
    }
    await expectTable(position);
    await expectHint(position);
  },
);

it('WebKit draws the cards, also once they have become bitmaps', async () => {
  await open(dealOf(PRACTICE).query);
  const picture = () =>
    webkit.evaluate(async () => {
      const image = new Image();
      image.src = getComputedStyle(document.querySelector('[data-card=KS]')).backgroundImage.slice(5, -2);
      await image.decode();
      const context = document.createElement('canvas').getContext('2d');
      context.drawImage(image, 0, 0, 50, 70);
      const colours = new Set(new Uint32Array(context.getImageData(0, 0, 50, 70).data.buffer));
      const { offsetWidth } = document.querySelector<HTMLElement>('[data-card=KS]');
      return { isBitmap: image.naturalWidth === offsetWidth, isDrawn: colours.size > 100 };
    });
  await expect.poll(picture, POLLING).toEqual({ isBitmap: true, isDrawn: true });
});

it.each([
  ['Back', () => webkit.driver.navigate().back()],
  ['the guide’s own link', () => webkit.click('header nav a')],
])('WebKit returns from the guide by %s, plays on, and has both moves after a reload', async (_, goBack) => {
  const { query, first } = dealOf(PRACTICE);
  await open(query);
  await dragMove(webkit, webkit.mouse(), 'AH-f');
  await webkit.click('.toolbar button:last-child');
  await webkit.click('dialog a[href^="guide/"]');
  await webkit.waitFor('.cover');

  await goBack();
  await expectTable(positionAfter(first, 'AH-f'));
  await webkit.press(Key.ESCAPE);
  await dragMove(webkit, webkit.mouse(), '2H-f');
  await expectTable(positionAfter(first, 'AH-f 2H-f'));
  await webkit.driver.navigate().refresh();
  await expectTable(positionAfter(first, 'AH-f 2H-f'));
});
