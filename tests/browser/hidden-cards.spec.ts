import { PRESETS } from '../../src/games/klondike/rules.ts';
import { dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { expect, test } from './support/table.ts';

test.use({ isPlain: false });

test('decks that differ only in hidden cards give the same page', async ({ table, page }) => {
  const line = 'AH-f 8S-3 d';
  const { columns, stock } = positionAfter(dealOf(PRACTICE, { draw: 3 }).first, line);
  const hidden = [...columns.flatMap(({ faceDown }) => faceDown), ...stock];
  const twin = PRACTICE.map((card) => (hidden.includes(card) ? hidden.at(hidden.indexOf(card) - 1) : card));

  await table.freezeTime();
  const pages = [];
  for (const deck of [PRACTICE, twin]) {
    await table.open(dealOf(deck, { draw: 3 }));
    const dealt = await page.locator('.table').innerHTML();
    await table.play(line);
    await expect(table.figure('moves')).toHaveText('3');
    pages.push([dealt, await page.content()]);
  }
  expect(twin).not.toEqual(PRACTICE);
  expect(pages[1]).toEqual(pages[0]);
});

test('open cards show every card once, and the stock in its order', async ({ table, page }) => {
  const deal = dealOf(PRACTICE, PRESETS.thoughtful);
  const named = (selector: string) =>
    page.locator(selector).evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
  await table.open(deal);
  await table.expectPosition(deal.first);
  expect(await named('.strip [data-card]')).toEqual(deal.first.stock);

  await table.play('d d');
  await table.expectPosition(positionAfter(deal.first, 'd d'));
  expect(new Set(await named('[data-card]'))).toEqual(new Set(PRACTICE));
  await expect(page.locator('[data-card]')).toHaveCount(52);

  await table.card('4C').click({ position: { x: 10, y: 5 } });
  await expect(table.notices).toContainText('That card is face down.');
});
