import { bookOf, GAME_IDS } from '../../src/games/books.ts';
import { dailyDeal } from '../../src/engine/daily.ts';
import { daily } from '../../src/games/klondike/daily.ts';
import { deal, solve } from '../../src/index.ts';
import { loadGuide } from '../../src/loading/guide.ts';
import { dealOf, positionAfter } from './support/games.ts';
import { expect, PHONE, test } from './support/table.ts';

const title = (page) => page.getByRole('heading', { level: 1 });

async function openGames(table) {
  await table.tool('New game').click();
  await expect(table.page.getByRole('list', { name: 'Games' })).toHaveAttribute('aria-busy', 'false');
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the table leads to the daily deal, and to a picture and a line for each game @slow', async ({
    table,
    page,
  }) => {
    await table.open('?deal=1');
    await table.button('Daily deal').tap();
    await expect(page.getByRole('dialog', { name: 'Daily deal' })).toBeVisible();
    await table.closeDialog();
    await title(page).getByRole('button').tap();
    const pictures = new Set();
    for (const game of GAME_IDS) {
      const names = bookOf({ game }).names.en;
      await expect(table.gameCard(names.game)).toContainText(names.about);
      pictures.add(await table.gameCard(names.game).locator('.layout-picture svg').innerHTML());
    }
    expect(pictures.size).toBe(GAME_IDS.length);
    await expect(table.button('New deal')).toBeFocused();
    await expect(table.button('New deal')).toBeInViewport({ ratio: 1 });
  });
});

test('a phone held sideways shows today’s deal and four games at once @slow', async ({ table, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await table.open('?deal=1');
  await openGames(table);
  await expect(page.locator('.todays-deal')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.game-card').nth(3).locator('.game-actions')).toBeInViewport({ ratio: 0.9 });
});

test('a tap on a card goes on with the attempt that was played last, and New keeps it @slow', async ({
  table,
  page,
}) => {
  await table.open(dealOf(1));
  await table.play('d d');
  await table.open(dealOf(2));
  await table.play('d');
  await table.open(dealOf(1));
  await table.play('d');
  await openGames(table);
  await table.gameCard('FreeCell').click();
  await expect(title(page)).toHaveText('FreeCell');

  await table.reload();
  await openGames(table);
  await expect(table.gameCard('FreeCell')).not.toContainText('Continue');
  await expect(table.gameCard('Klondike')).toContainText('Continue 3 moves');
  await table.gameCard('Klondike').click({ position: { x: 30, y: 30 } });
  await table.expectPosition(positionAfter(dealOf(1).first, 'd d d'));

  await openGames(table);
  await table.button('Klondike: New Classic').click();
  await expect(table.figure('moves')).toHaveText('0');
  await openGames(table);
  await table.button('Klondike: Continue 3 moves').click();
  await table.expectPosition(positionAfter(dealOf(1).first, 'd d d'));
});

test('each game is dealt under the rules last used for it, played or not @slow', async ({ table, page }) => {
  await table.open('?game=pyramid&deal=1&passes=1&clear=all');
  await table.pile('stock').click();
  await table.open('?draw=3');
  await table.openRules('Spider');
  await page.getByRole('radio', { name: 'Spider 4' }).check();
  await table.button('New deal').click();
  await expect(title(page)).toHaveText('Spider 4');
  await table.reload();
  for (const [button, rules] of [
    ['Pyramid: New Classic Pyramid', 'Classic Pyramid'],
    ['Klondike: Play Draw three', 'Draw three'],
    ['Spider: Play All four suits', 'Spider 4'],
  ]) {
    await openGames(table);
    await table.button(button).click();
    await expect(title(page)).toHaveText(rules);
  }
});

test('a lesson is not offered as the game in progress, and the game behind it is @slow', async ({
  table,
}) => {
  await table.open(dealOf(1));
  await table.play('d d');
  await table.open('?lesson=use-stock');
  await table.play('d');
  await table.open('?game=freecell');
  await openGames(table);
  await expect(table.gameCard('Klondike')).toContainText('Continue 2 moves');
});

test('today’s deal is begun, continued and solved, beside a game of one’s own @slow', async ({
  table,
  page,
}) => {
  await page.clock.setFixedTime('2026-12-24T12:00:00Z');
  const first = deal(dailyDeal(daily.classic, '2026-12-24'));
  const [move, ...rest] = solve(first).moves;
  const today = page.getByRole('dialog').getByRole('button', { name: 'Dec 24 Daily deal' });
  await table.open(dealOf(1));
  await table.play('d d');
  await openGames(table);
  await today.click();
  await table.expectPosition(first);
  await table.play([move]);

  await openGames(table);
  await table.button('Klondike: Continue 2 moves').click();
  await openGames(table);
  await expect(today).toContainText('1 move Continue');
  await today.click();
  await table.expectPosition(positionAfter(first, [move]));
  await table.winWith(positionAfter(first, [move]), rest);
  await openGames(table);
  await expect(today).toContainText('Solved');
  await expect(table.gameCard('Klondike')).toContainText('Continue 2 moves');
});

test('a game that was won is not offered again, nor one given up before it @slow', async ({ table }) => {
  const first = deal(3, { game: 'pyramid' });
  const { moves } = solve(first);
  await table.open('?game=pyramid&deal=1');
  await table.pile('stock').click();
  await table.open(`?game=pyramid&deal=3&moves=${moves.slice(0, -1).join('.')}`);
  await table.winWith(positionAfter(first, moves.slice(0, -1)), moves.slice(-1));
  await openGames(table);
  await expect(table.button('Pyramid: Play')).toBeVisible();
});

test('the guide opens at the game on the table, or at the one whose rules are open @slow', async ({
  table,
  page,
}) => {
  for (const game of GAME_IDS) {
    await table.open(`?game=${game}&lang=nb`);
    await table.tool('Meny').click();
    await page.getByRole('link', { name: 'Veiledning' }).click();
    await expect(page).toHaveURL(new RegExp(`/guide/nb/${game}.html$`, 'u'));
    await expect(title(page)).toHaveText((await loadGuide())[game].nb.title);
  }
  await table.open('?deal=1');
  await table.openRules('Spider');
  await table.button('All games').click();
  await table.button('Pyramid: Rules').click();
  await page.getByRole('link', { name: 'Guide' }).click();
  await expect(page).toHaveURL(/\/guide\/en\/pyramid.html$/u);
});
