import { deal, solve } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { expect, test } from './support/table.ts';

test.use({ viewport: { width: 390, height: 844 } });

test('FreeCell with two cells is chosen, kept, won and counted by itself @slow', async ({ table, page }) => {
  const rules = { game: 'freecell', cells: 2 };
  const cells = page.locator('[data-pile^="cell-"]');
  await table.open('?game=freecell&deal=1');
  await expect(cells).toHaveCount(4);

  const [number] = gameOf(rules).winnableDeals(rules, 'easy');
  await table.openRules('FreeCell');
  await page.getByRole('radio', { name: 'Two cells' }).click();
  await page.getByLabel('Go to a deal number').fill(String(number));
  await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).click();
  await expect(cells).toHaveCount(2);

  await table.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('FreeCell 2');
  await expect(cells).toHaveCount(2);
  const first = deal(number, rules);
  await table.winWith(first, solve(first).moves);
  await table.choose('Statistics');
  await expect(page.getByRole('dialog')).toContainText('FreeCell 2');
  await expect(page.locator('[data-statistic=won]')).toHaveText('1');
});
