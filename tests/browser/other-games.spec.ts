import { ORDERED_DECK } from '../../src/cards/card.ts';
import { bookOf, FIRST_GAME, GAME_IDS, rulesOf } from '../../src/games/books.ts';
import { deal, describeMoves, solve } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { expectNoFindings } from './support/axe.ts';
import { positionAfter } from './support/games.ts';
import { dragInAnyGame, finger } from './support/pointers.ts';
import { test } from './support/static-host.ts';
import { expect } from './support/table.ts';

test.use({ viewport: { width: 390, height: 760 }, hasTouch: true });

async function expectTable(page, position) {
  const open = gameOf(position.rules)
    .piles(position)
    .filter(({ kind }) => ['column', 'cell', 'spot', 'hand'].includes(kind))
    .flatMap(({ id, cards }) => cards.filter(({ known }) => known).map(({ card }) => `${id} ${card}`));
  // In one step, since the cards of the game before may leave between finding them and reading them.
  const shown = () =>
    page.evaluate(() =>
      Array.from(
        document.querySelectorAll(':is(.column, .cell, .spot, .hand) > [data-card]'),
        (card) => `${card.parentElement.dataset.pile} ${card.dataset.card}`,
      ),
    );
  await expect.poll(shown).toEqual(open);
}

/** It stops where the game offers to finish itself. */
async function playByTouch(page, first, moves) {
  const touch = await finger(page);
  let position = first;
  for (const move of moves) {
    if (gameOf(first.rules).finish?.(position)) break;
    await dragInAnyGame(page, touch, position, move);
    position = positionAfter(position, [move]);
  }
  return position;
}

/** The same deals in every run, so that a failure can be repeated. The games' ids stay random. */
function fixDealNumbers() {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (values) => (values.length === 1 ? values.fill(3) : random(values));
}

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  for (const game of GAME_IDS.filter((id) => id !== FIRST_GAME)) {
    test(`${game} is begun by touch, resumed after a reload, and won @slow`, async ({
      table,
      page,
      host,
    }) => {
      const { names, isFromKit } = bookOf({ game });
      await page.addInitScript(fixDealNumbers);
      await table.open();
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
      host.stop();
      await table.openRules();
      await page.getByRole('radio', { name: 'Easy' }).click();
      await table.closeDialog();

      await table.tool('New game').click();
      await table.gameCard(names.en.game).click();
      await expect(page.locator('.deal-name')).toContainText(new RegExp(`${names.en.game}.*Winnable · Deal`));
      const number = Number((await page.locator('.deal-name p').textContent()).replaceAll(/\D/g, ''));
      expect(gameOf({ game }).winnableDeals(rulesOf({ game }), 'easy')).toContain(number);

      const first = deal(number, { game });
      const { moves } = solve(first);
      const position = await playByTouch(page, first, moves.slice(0, 4));
      await table.reload();
      await expectTable(page, position);
      await table.tool('Hint').click();
      await expect(page.locator('.hint')).toHaveAttribute('data-hint', /\w/);
      await expectNoFindings(page, game);
      await table.tool('Can it be won?').click();
      await expect(page.getByRole('alert')).toContainText('Yes, it can be won');
      // The other games' wins are too long to play by touch in every run.
      const end = isFromKit ? moves.length : 4;
      await table.winWith(await playByTouch(page, position, moves.slice(4, end)), moves.slice(end));
      await table.choose('Statistics');
      await expect(page.locator('[data-statistic=won]')).toHaveText('1');
    });
  }
});

test('a run shows its length on the waste, and scores by it @slow', async ({ table, page }) => {
  await table.open(`?game=tripeaks&deck=${ORDERED_DECK.join('')}&moves=2H-f.AH-f`);
  await table.card('KD').tap();
  await expect(page.locator('.run-count')).toHaveText('3');
  await expect(table.pile('waste')).toHaveAccessibleName(/king of diamonds, 3 in a row$/u);
  await expect(table.figure('score')).toContainText('6');
  await table.pile('stock').tap();
  await expect(page.locator('.run-count')).toHaveCount(0);
});

test('a hint that is on show is left behind with its game @slow', async ({ table, page }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await table.open('?deal=42');
  for (const game of [...GAME_IDS.slice(1), FIRST_GAME]) {
    await table.tool('Hint').click();
    await expect(page.locator('.hint')).toBeVisible();
    await table.openRules(bookOf({ game }).names.en.game);
    await page.getByLabel('Go to a deal number').fill('42');
    await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).click();
    await expectTable(page, deal(42, { game }));
    await expect(page.locator('.hint')).toHaveCount(0);
  }
  expect(errors).toEqual([]);
});

test('the last move of a game does not tell of a button that finishes it', async ({ table, page }) => {
  const first = deal(3, { game: 'pyramid' });
  const { moves } = solve(first);
  await table.open(`?game=pyramid&deal=3&moves=${moves.slice(0, -1).join('.')}`);
  await table.winWith(positionAfter(first, moves.slice(0, -1)), moves.slice(-1));
  await expect(page.getByRole('log')).toContainText('Remove the');
  await expect(page.getByRole('log')).not.toContainText('button');
});

test('a stuck game is explained in its own terms', async ({ table, page }) => {
  await table.open('?game=freecell&deal=1&moves=8C-c.JH-c.3D-c.6C-c.8H-2');
  await expect(page.getByText('No move can bring more cards home.')).toBeVisible();
});

test('Klondike opens without the other games’ code', async ({ table, page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const hasCodeFor = async (pile) =>
    (await Promise.all(scripts)).some((code) => code.includes(`\`${pile}-\${`));
  await table.open();
  expect([await hasCodeFor('column'), await hasCodeFor('cell'), await hasCodeFor('pyramid')]).toEqual([
    true,
    false,
    false,
  ]);
});

test('FreeCell is played by keys, refuses with a reason, and knows the impossible deal', async ({
  table,
  page,
}) => {
  await table.open('?game=freecell&deal=11982');
  await table.pile('column-1').press('c');
  await expect(table.pile('cell-1').locator('[data-card]')).toHaveCount(1);
  await expect(page.getByRole('log')).toContainText('from column 1 to a free cell.');
  await table.pile('column-8').press('f');
  await expect(table.notices).toContainText('A foundation starts with an ace');
  await page.keyboard.press('w');
  await expect(page.getByRole('alert')).toContainText('This deal could never be won');
});

test('Pyramid pairs cards by two taps or two presses, and explains a wrong pair', async ({ table, page }) => {
  const first = deal(3, { game: 'pyramid' });
  const pair = 'TS-3C';
  const [one, other] = pair.split('-');
  const stranger = first.pyramid.slice(21).find((card) => ![one[0], other[0], 'K'].includes(card[0]));
  await table.open(`?game=pyramid&deal=3`);
  await table.card(stranger).tap();
  await table.card(one).tap();
  await expect(table.notices).toContainText('A pair must add up to 13');
  await table.card(other).tap();
  await expectTable(page, positionAfter(first, [pair]));

  await table.tool('Undo').click();
  for (const card of [one, other]) await table.card(card).locator('..').press('Enter');
  await expect(page.getByRole('log')).toContainText(describeMoves(first, [pair])[0].text);
  await expect(page.locator('[data-pile]:focus')).toBeVisible();
});

test('Spider’s ten columns fit a small phone and can be read, with every row dealt', async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await table.open('?game=spider&suits=4&deal=1&moves=d.d.d.d.d');
  await expectTable(page, positionAfter(deal(1, { game: 'spider', suits: 4 }), 'd d d d d'));
  for (const column of await page.locator('.column').all()) {
    await expect(column.locator('.card').last()).toBeInViewport({ ratio: 1 });
    expect((await column.boundingBox()).width).toBeGreaterThanOrEqual(28);
  }
  await table.pile('stock').tap();
  await expect(table.notices).toContainText('no cards left');
});
