import { gameOf } from '../../src/library/lookup.ts';
import { dealOf, positionAfter } from './support/games.ts';
import { isWhatATapPlays } from './support/pointers.ts';
import { expect, test } from './support/table.ts';

const game = dealOf(2, { draw: 3 });
const shownMove = (page) => page.locator('.hint').getAttribute('data-hint');

async function showSolution(table) {
  await table.tool('Can it be won?').click();
  await table.button('Show me step by step').click();
  await expect(table.page.locator('.hint')).toContainText('Solution');
}

test('a solution is won by tapping inside the ring, even with cards going up by themselves @slow', async ({
  table,
  page,
}) => {
  await table.open(game);
  await table.flipSettings('Send cards up for me');
  await showSolution(table);
  let [position, unlikeATap] = [game.first, 0];
  for (let played = 1; gameOf(position.rules).finish(position) === undefined; played++) {
    const move = await shownMove(page);
    const { x, y, height } = await page.locator('.hint-source').boundingBox();
    // The foot of the ring, which in a run is not the card that the move names.
    await page.mouse.click(x + 12, y + height - 8);
    await expect(table.figure('moves')).toHaveText(String(played));
    if (!isWhatATapPlays(position, move)) unlikeATap++;
    position = positionAfter(position, [move]);
  }
  await table.expectPosition(position);
  expect(unlikeATap).toBeGreaterThan(0);
});

test('a solution stays through undo, Hint and a reload, and says so when the player leaves it @slow', async ({
  table,
  page,
}) => {
  await table.open(game);
  await table.flipSettings('as a light');
  await table.play('d');
  await showSolution(table);
  await table.reload();
  await expect(page.locator('.hint')).toContainText('Solution');
  const first = await shownMove(page);
  await table.button('Next move').click();
  await table.tool('Undo').click();
  await table.tool('Hint').click();
  await expect(table.notices).toContainText('The solution is showing the next move');
  await expect(page.locator('.hint')).toContainText('Solution');
  expect(await shownMove(page)).toBe(first);

  await table.tool('Undo').click();
  await expect(page.getByRole('alert')).toContainText('You have left the solution');
  await table.button('Back to the solution').click();
  expect(await shownMove(page)).toBe(first);

  await table.play(first === 'd' ? 'AC-f' : 'd');
  await table.button('Back to the solution').click();
  await table.expectPosition(positionAfter(game.first, 'd'));
  await page.locator('.hint').getByRole('button', { name: 'Close' }).click();
  await table.tool('Hint').click();
  await expect(page.locator('.hint')).not.toContainText('Solution');
});
