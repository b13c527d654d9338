import { dealOf, positionAfter } from './support/games.ts';
import { expect, test } from './support/table.ts';

const goBack = (page) => page.evaluate(() => history.back());

test.beforeEach(async ({ table, page }) => {
  await page.goto('icon.svg');
  await table.open(dealOf(7));
  await table.play('d');
});

test('Back closes a dialog, then the review, and only then leaves', async ({ table, page }) => {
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

test('Back never brings an earlier game back, and closed dialogs cost no extra press', async ({
  table,
  page,
}) => {
  await table.tool('New game').click();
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
