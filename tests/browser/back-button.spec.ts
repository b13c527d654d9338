import { dealOf, positionAfter } from './support/games.ts';
import { expect, test } from './support/table.ts';

// In a later task, or leaving the page could cut the call short.
const goBack = (page) => page.evaluate(() => void setTimeout(() => history.back()));

test.beforeEach(async ({ table, page }) => {
  await page.goto('icon.svg');
  await table.open(dealOf(7));
  await table.play('d');
});

test('Back closes a dialog, then the review, and only then leaves @slow', async ({ table, page }) => {
  await table.choose('Review');
  await table.choose('Settings');
  await goBack(page);
  await expect(page.locator('dialog')).toHaveCount(0);
  await expect(page.locator('.review')).toBeVisible();
  await goBack(page);
  await expect(page.locator('.review')).toHaveCount(0);
  await table.expectPosition(positionAfter(dealOf(7).first, 'd'));
  await goBack(page);
  await page.waitForURL('**/icon.svg');
});

test('Back never brings an earlier game back, and closed dialogs cost no extra press @slow', async ({
  table,
  page,
}) => {
  await table.openRules();
  await page.getByLabel('Go to a deal number').fill('8');
  await table.button('Play').click();
  await table.tool('Menu').click();
  await goBack(page);
  await expect(page.locator('dialog')).toHaveCount(0);
  await table.reload();
  await table.expectPosition(dealOf(8).first);

  await table.flipSettings('Sounds');
  await table.flipSettings('Sounds');
  await table.reload();
  await goBack(page);
  await page.waitForURL('**/icon.svg');
});

test('Back closes the verdict, and returns from a lesson and from a past game @slow', async ({
  table,
  page,
}) => {
  await table.open(dealOf(8));
  await table.tool('Can it be won?').click();
  await page.locator('[data-verdict]').waitFor();
  await goBack(page);
  await expect(page.locator('[data-verdict]')).toHaveCount(0);

  await table.choose('Statistics');
  await table.button(/^Deal 7/).click();
  await page.locator('.past-game').waitFor();
  await goBack(page);
  await table.expectPosition(dealOf(8).first);

  await table.choose('Learn');
  await page.getByRole('dialog').locator('.entries button').first().click();
  await page.locator('.dock').waitFor();
  await goBack(page);
  await expect(page.locator('.dock')).toHaveCount(0);
  await table.expectPosition(dealOf(8).first);
});

test('Back from a lesson that was opened by a link goes to the page before @slow', async ({
  table,
  page,
}) => {
  await page.goto('icon.svg?guide');
  await table.open('?lesson=first-game');
  await goBack(page);
  await expect(page).toHaveURL(/icon\.svg\?guide$/);
});

test('Back leads from a game’s rules to the games, and then to the table @slow', async ({ table, page }) => {
  await table.open('?deal=1');
  await table.tool('New game').click();
  await table.button('FreeCell: Rules').click();
  await expect(page.getByRole('dialog', { name: 'FreeCell' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog', { name: 'New game' })).toBeVisible();
  await page.goBack();
  await expect(page.locator('dialog')).toHaveCount(0);
  await expect(table.pile('stock')).toBeVisible();
});
