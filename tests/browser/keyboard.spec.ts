import { LESSONS } from '../../src/games/klondike/lessons.ts';
import { dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { expect, test } from './support/table.ts';

const practice = dealOf(PRACTICE);

test.beforeEach(({ table }) => table.open(practice));

async function type(page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('undo and redo answer to their letters and to the usual shortcuts', async ({ table, page }) => {
  await type(page, 'd d d d z Control+z z');
  await table.expectPosition(positionAfter(practice.first, 'd'));
  await type(page, 'y Control+y Control+Shift+z');
  await table.expectPosition(positionAfter(practice.first, 'd d d d'));
});

test('Escape lets go of a card that was picked up', async ({ table, page }) => {
  await type(page, 'ArrowRight ArrowDown Space');
  await expect(table.notices).toContainText('Holding the eight of spades');
  await type(page, 'Escape ArrowRight Enter');
  await table.expectPosition(positionAfter(practice.first, 'AH-f'));
});

test('a dialog takes the keys, and hands the focus back', async ({ table, page }) => {
  await type(page, 'Tab Tab Tab Enter n d z');
  await expect(page.getByRole('dialog')).toBeVisible();
  await table.closeDialog();
  await expect(table.pile('stock')).toBeFocused();
  await table.expectPosition(positionAfter(practice.first, 'd'));
});

test('after a win the keys do no more than the toolbar does @slow', async ({ table, page }) => {
  const { start, follow } = LESSONS['first-game'];
  const game = dealOf(start.deck);
  await table.open(game);
  await table.winWith(game.first, follow);
  await expect(page.locator('.solvers-win')).toContainText('shortest known win');
  const workers = page.workers().length;
  for (const key of 'hwpzd') await page.keyboard.press(key);
  // A reply to any of them would be on its way by now.
  await table.storedGames();
  expect(page.workers()).toHaveLength(workers);
  await expect(page.locator('.hint, [data-verdict], .notice')).toHaveCount(0);
  await table.expectStatus('won');
});
