// Spider's hints make plans of many moves, in which the rest of the page must not get ahead of them.
import { deal, hint, statusOf } from '../../src/index.ts';
import { positionAfter } from './support/games.ts';
import { expect, test } from './support/table.ts';

const FIRST = deal(7004, { game: 'spider', suits: 4 });
const LOST_GAME = `
  10:AS-5 10:7H-2 10:6S-2 10:TD-8 1:9C-10 10:9C-1 6:8C-1 8:JD-3 2:6S-8 8:7S-7 2:8H-8 8:9H-3 4:6S-3 5:AS-8
  2:AH-5 2:3C-6 8:2S-6 d 8:3D-2 1:2S-2 9:AD-2 d 1:JD-8 1:9C-6 1:TD-8 10:4C-4 10:TH-1 10:TS-3 1:TH-10
  6:TC-1 4:4C-6 d 3:2D-1 8:9S-3 8:JD-10 7:9D-10 3:JS-8 8:QS-3 8:8C-10 1:3D-2 7:AC-2 7:5C-8 7:8S-3 3:QS-7
  8:5C-7 1:JC-8 1:7H-10 6:2D-5 d 4:JC-9 3:6C-4 8:QD-3 8:JC-3 5:TH-2 10:9C-2 10:7H-3 10:8C-2 3:7H-2 6:6H-2
  6:5C-4 6:2S-8 6:3C-1 7:AC-5 1:4C-7 7:5C-2 7:QS-1 2:5C-1 8:2S-1 10:JD-8 10:QH-7 8:JD-7 10:TH-9 5:AC-10
  5:2D-8 1:2S-5 8:2D-1 3:JC-8 7:JD-3 8:JC-7 4:6C-8 2:7H-7 4:7D-2 8:6C-2 1:2D-8 1:5C-7 8:2D-7 10:AC-7
  4:5S-1 3:KD-10 3:6S-8 3:9H-9 5:3S-6 8:6S-5 4:5D-5 3:JD-8 3:QH-4 2:6C-9 6:3S-9 6:4H-1 8:JD-4 9:3S-1
  9:6C-2 9:TH-8 9:QC-6 8:TH-9 1:3S-2 1:4H-5 1:KS-8 2:3S-5 d 10:6D-9 3:8H-10 3:5S-9 5:5H-8 5:3S-6`
  .trim()
  .split(/\s+/u);

async function openAfter(table, count) {
  const line = LOST_GAME.slice(0, count);
  await table.open(`?game=spider&suits=4&deal=7004&moves=${line.join('.')}`);
  return positionAfter(FIRST, line);
}

test('the chance stands still while a plan is followed @slow', async ({ table, page }) => {
  const start = await openAfter(table, 32);
  const { moves, winChance } = hint(start);
  const freshLook = hint(positionAfter(start, moves.slice(0, 1))).winChance;
  expect(Math.abs(freshLook - winChance)).toBeGreaterThan(0.05);

  await table.flipSettings('Show the chance of winning');
  const shown = `${Math.round(100 * winChance)}%`;
  await expect(table.figure('chance')).toHaveText(shown);
  await page.keyboard.press('p');
  for (const move of moves.slice(1, 3)) {
    await expect(page.locator('.hint')).toHaveAttribute('data-hint', move);
    await page.waitForTimeout(500);
    expect(await table.figure('chance').textContent()).toBe(shown);
  }
});

test('a plan ends where the game is proven stuck @slow', async ({ table, page }) => {
  const start = await openAfter(table, LOST_GAME.length);
  const { moves } = hint(start);
  const untilStuck = moves.findIndex(
    (_, count) => statusOf(positionAfter(start, moves.slice(0, count))) === 'stuck',
  );
  expect(untilStuck).toBeGreaterThan(0);

  await page.keyboard.press('p');
  const besideStuckPanel = await page.waitForFunction(
    () => document.querySelector('.panel') && { hints: document.querySelectorAll('.hint').length },
  );
  expect(await besideStuckPanel.jsonValue()).toEqual({ hints: 0 });
  await expect(page.getByRole('alert')).toContainText('The game is stuck');
  await expect(table.figure('moves')).toHaveText(String(LOST_GAME.length + untilStuck));
  await table.tool('Hint').click();
  await expect(page.locator('.hint')).toHaveAttribute('data-hint', '');
  await expect(page.locator('.panel')).toHaveCount(0);
  await page.locator('.hint .close').click();
  await expect(page.locator('.panel')).toContainText('The game is stuck');
});
