import { arrange, dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { expect, test } from './support/table.ts';

const practice = dealOf(PRACTICE);

test('an illegal move changes nothing and names its rule, until the next move', async ({ table }) => {
  await table.open(practice);
  await table.play('8S-3');
  for (const [move, rule] of [
    ['5D-1', 'Only a king can go in an empty column.'],
    ['5D-5', 'Cards go down one at a time. The eight of clubs needs a red seven.'],
    ['8C-f', 'A foundation starts with an ace. The ace of clubs must go up first.'],
  ]) {
    await table.play(move);
    await expect(table.notices).toHaveText(rule);
  }
  await table.pile('column-7').click({ position: { x: 30, y: 3 } });
  await expect(table.notices).toContainText('That card is face down.');
  await table.card('5D').click();
  await expect(table.notices).toHaveText('The five of diamonds has nowhere to go yet. It needs a black six.');
  await table.expectPosition(positionAfter(practice.first, '8S-3'));

  await table.play('d');
  await table.expectIn('waste', '7H');
  expect(await table.notices.textContent()).toBe('');
});

test('a take-back that is off says so, and leads to the switch for the next game', async ({
  table,
  page,
}) => {
  await table.open(dealOf(arrange(['AH', '2S', '9H', '9D', '8C', '5D', 'KS'])));
  await table.play('AH-f AH-2');
  await expect(table.notices).toContainText(/Take-back is off.*for the next game, under “New game”/u);
  await table.button('Show me').click();
  await expect(page.locator('.notice')).toHaveCount(0);
  await page.getByRole('switch', { name: 'Take-back' }).check();
  await table.button('Restart this deal').click();

  await table.play('AH-f AH-2');
  await table.expectIn('column-2', 'AH');
});

test('the stock counts its cards and passes, and a spent one says why it stays', async ({ table, page }) => {
  await table.open(dealOf(PRACTICE, { draw: 3, passes: 3 }));
  const stock = table.pile('stock');
  const turn = async (times: number) => {
    for (let count = 0; count < times; count++) await page.keyboard.press('d');
  };
  await expect(stock).toHaveAccessibleName('Stock: 24 cards, 2 passes left after this one');
  await turn(8);
  await expect(stock.locator('.can-turn')).toBeVisible();
  await turn(2);
  await expect(stock.locator('.stock-count > *')).toHaveText(['21', '1']);
  await turn(16);
  await expect(stock.locator('.stock-count > *')).toHaveText(['0', '0']);
  await expect(stock.locator('.can-turn')).toHaveCount(0);
  await stock.click();
  await expect(table.notices).toContainText('you may only go through the stock 3 times');
});
