import { PRESETS } from '../../src/games/klondike/rules.ts';
import { dealOf, PRACTICE } from './support/games.ts';
import { expect, test } from './support/table.ts';

test.beforeEach(({ table }) => table.freezeTime());

test('the clock starts at the first move and rests while the page is hidden @slow', async ({
  table,
  page,
}) => {
  await table.open(dealOf(PRACTICE));
  await page.clock.runFor(5000);
  await expect(table.figure('time')).toHaveText('0:00');
  await table.play('d');
  await page.clock.runFor(7000);
  await expect(table.figure('time')).toHaveText('0:07');

  await table.setHidden(true);
  await page.clock.runFor(20_000);
  await table.setHidden(false);
  await page.clock.runFor(2000);
  await expect(table.figure('time')).toHaveText('0:09');

  await table.setHidden(true);
  await table.storedGames();
  await table.reload();
  await expect(table.figure('time')).toHaveText('0:09');
});

test('a game that is put aside keeps all its time @slow', async ({ table, page }) => {
  await table.open(dealOf(1));
  await table.play('d');
  await page.clock.runFor(4000);
  await table.tool('New game').click();
  await table.button('New deal').click();
  await table.open(dealOf(1));
  await expect(table.figure('time')).toHaveText('0:04');
});

test('a timed game charges for time and for undo @slow', async ({ table, page }) => {
  await table.open(dealOf(PRACTICE, PRESETS.windows));
  await table.play('AH-f d');
  await expect(table.figure('score')).toHaveText('15');
  await page.clock.runFor(20_000);
  await expect(table.figure('score')).toHaveText('11');
  await table.tool('Undo').click();
  await expect(table.figure('score')).toHaveText('9');
});

test('each figure can be hidden, and stays hidden @slow', async ({ table, page }) => {
  const labels = page.locator('.scoreboard dt');
  await table.open(dealOf(1, PRESETS.windows));
  await expect(labels).toHaveText(['Time', 'Moves', 'Score']);
  await table.flipSettings('Show the clock');
  await expect(labels).toHaveText(['Moves', 'Score']);
  await table.flipSettings('Show the score');
  await expect(labels).toHaveText(['Moves']);
  await table.flipSettings('Show the moves');
  await table.reload();
  await expect(labels).toHaveCount(0);
});
