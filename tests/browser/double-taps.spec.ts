import { LESSONS } from '../../src/games/klondike/lessons.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { cardPoint, pilePoint } from './support/aim.ts';
import { dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { tapQuickly } from './support/pointers.ts';
import { expect, PHONE, test } from './support/table.ts';

test.use(PHONE);

const practice = dealOf(PRACTICE);

test('a double tap plays one card, and leafs through the stock', async ({ table, page }) => {
  await table.open(practice);
  await tapQuickly(page, table.card('AH'));
  await tapQuickly(page, await pilePoint(page, 'stock'));
  await table.expectPosition(positionAfter(practice.first, 'AH-f d d'));
  await table.card('2H').tap();
  await table.expectIn('foundation-H', '2H');
});

test('a double tap turns once where the stock does not come round for ever @slow', async ({
  table,
  page,
}) => {
  for (const rules of ['game=spider', 'game=pyramid', 'passes=1']) {
    await table.open(`?deal=1&${rules}`);
    await tapQuickly(page, await pilePoint(page, 'stock'));
    await expect(table.figure('moves')).toHaveText('1');
  }
});

test('a double tap on Hint shows the best move, and a key after it the next best', async ({
  table,
  page,
}) => {
  await table.open('?game=pyramid&deal=1');
  // The hint is then in hand, and comes between the two taps.
  await table.tool('Hint').tap();
  const best = await page.locator('.hint').getAttribute('data-hint');
  await page.keyboard.press('Escape');
  await tapQuickly(page, table.tool('Hint'));
  await expect(page.locator('.hint')).toHaveAttribute('data-hint', best);
  await table.tool('Hint').press('Enter');
  await expect(page.locator('.hint')).toContainText('Another move');
});

test('a double tap leaves a card in Pyramid picked up', async ({ table, page }) => {
  await table.open('?game=pyramid&deal=1');
  await tapQuickly(page, page.locator('.spot .card:not(.covered, [data-card^=K])').first());
  await expect(page.locator('.picked-up')).toHaveCount(1);
});

test('a double tap on "New deal" presses nothing beneath it', async ({ table, page }) => {
  await table.open(practice);
  const verdict = await table.tool('Can it be won?').boundingBox();
  await table.tool('New game').tap();
  const button = await table.button('New deal').boundingBox();
  const overBoth = { x: verdict.x + verdict.width / 2, y: button.y + button.height - 6 };
  expect(overBoth.y).toBeGreaterThan(verdict.y);
  expect(overBoth.x).toBeGreaterThan(button.x);
  await tapQuickly(page, overBoth);
  await expect(page.locator('.deal-name')).not.toContainText('Your own deck');
  await expect(page.locator('[data-verdict]')).toHaveCount(0);
  await table.play('d');
  expect((await table.storedGames()).map(({ record }) => record.assisted)).toEqual([undefined]);
});

test('a double tap or a double click that opens a dialog presses nothing in it @slow', async ({
  table,
  page,
}) => {
  await table.open(practice);
  await table.play('d');
  for (const name of ['New game', 'Menu']) {
    await tapQuickly(page, table.tool(name));
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await table.closeDialog();
  }
  await page.setViewportSize({ width: 1000, height: 700 });
  await table.tool('Menu').dblclick();
  await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
  await expect(table.figure('moves')).toHaveText('1');
});

test('a double tap that closes a dialog plays no card behind it', async ({ table, page }) => {
  await table.open(practice);
  const ace = await cardPoint(page, 'AH');
  await table.tool('Menu').tap();
  await tapQuickly(page, ace);
  await expect(page.locator('dialog')).toHaveCount(0);
  await table.expectPosition(practice.first);
});

test('Stop stops the solution, whether it is tapped once or twice, and a double tap starts it @slow', async ({
  table,
  page,
}) => {
  await table.open(dealOf(2, { draw: 3 }));
  await table.tool('Can it be won?').tap();
  await table.button('Play the solution').tap();
  await table.button('Stop').waitFor();
  await tapQuickly(page, table.button('Stop'), 1);
  await expect(table.button('Stop')).toHaveCount(0);
  await tapQuickly(page, table.button('Play for me'));
  await tapQuickly(page, table.button('Stop'));
  await expect(table.button('Stop')).toHaveCount(0);
  await expect(page.locator('.hint')).toContainText('Solution');
});

test('a double tap on the winning card leaves the focus on the result', async ({ table, page }) => {
  const { first, query } = dealOf(LESSONS['first-game'].start.deck);
  const line = [...LESSONS['first-game'].follow];
  line.push(...gameOf(first.rules).finish(positionAfter(first, line)));
  await table.open(`${query}&moves=${line.slice(0, -1).join('.')}`);
  await tapQuickly(page, table.card(line.at(-1).slice(0, 2)));
  await table.expectStatus('won');
  await expect(page.locator('.result')).toBeFocused();
});
