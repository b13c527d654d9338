import { hint, makeDeck, numberedDeck } from '../../src/index.ts';
import { dealOf, positionAfter } from './support/games.ts';
import { expect, Table, test } from './support/table.ts';

test.use({ viewport: { width: 390, height: 760 } });

const real = dealOf(42).first;
const pick = (page, card: string) => page.locator(`[data-pick="${card}"]`);

async function tapIn(page, cards: readonly string[]) {
  for (const card of cards) await pick(page, card).click();
}

test('a fresh deal takes seven taps, hints are fair, turned cards are asked for, and a slip is mended', async ({
  table,
  page,
}) => {
  await table.open();
  await table.choose('Real cards');
  await table.button(/I have just dealt/).click();
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await tapIn(page, ['TC', 'AC', '4C', '8S', 'KS', 'QH']);
  await expect(page.locator('.dock')).toContainText('Column 7: which card is on top?');
  await expect(pick(page, 'TC')).toBeDisabled();
  await table.pile('stock').click();
  await expect(table.notices).toContainText('First say which card');
  await tapIn(page, ['9D']);
  await table.open('?deal=7');
  await table.tool('New game').click();
  await page.getByText('Continue an earlier game').click();
  await table.button(/Real cards/).click();
  await table.play('9D-1');
  await tapIn(page, ['AS']);
  await table.button('Correct').click();
  await tapIn(page, ['9D', '9H']);
  await table.reload();

  const now = positionAfter(real, '9H-1');
  await table.expectPosition(now);
  await table.tool('Hint').click();
  await expect(page.locator('.hint')).toContainText(hint(now).reason);
  await table.tool('Can it be won?').click();
  await expect(table.notices).toContainText('only be answered when every card is known');

  await table.button('Name the hidden cards too').click();
  await tapIn(page, [...now.columns.flatMap(({ faceDown }) => faceDown), ...now.stock]);
  await table.tool('Can it be won?').click();
  await expect(page.getByRole('alert')).toContainText('This deal could never be won');
});

test('a game under way is tapped in pile by pile', async ({ table, page }) => {
  const now = positionAfter(real, 'AC-f 9H-1 AS-f d');
  await table.open();
  await table.choose('Real cards');
  await table.button(/In the middle of a game/).click();
  await table.button('Play').click();
  await expect(page.getByRole('alert')).toContainText('hold 52 cards');
  for (const [index, { faceDown, faceUp }] of now.columns.entries()) {
    await page.getByLabel(`Face-down cards in column ${index + 1}`).selectOption({ index: faceDown.length });
    await tapIn(page, faceUp);
    await table.button('Next pile').click();
  }
  await tapIn(page, ['AC', 'AS']);
  await table.button('Next pile').click();
  await tapIn(page, now.waste);
  await table.button('Play').click();
  await table.expectPosition(now);
});

test('a pasted deal is solved, a bad one is explained, and pasted text stays text', async ({
  table,
  page,
}) => {
  const line = makeDeck(numberedDeck(42));
  await table.open();
  await table.choose('Real cards');
  await page.getByRole('textbox').fill(line.replace('6S', '<img/src=x>'));
  await table.button('Play').click();
  await expect(page.getByRole('alert')).toContainText('img');
  await expect(page.locator('dialog img')).toHaveCount(0);
  await page.getByRole('textbox').fill(`Grandmother’s deal\n\n${line.toLowerCase().replaceAll('h', '♥️')}`);
  await table.button('Solve').click();
  await table.expectPosition(real);
  await expect(page.getByRole('alert')).toContainText('This deal could never be won');

  await table.choose('Real cards');
  const buffer = Buffer.from(`\uFEFF${makeDeck(numberedDeck(7))}\r\n`, 'utf16le');
  await page.getByLabel('Open a file').setInputFiles({ name: 'deal.txt', mimeType: 'text/plain', buffer });
  await table.expectPosition(dealOf(7).first);
});

test('a game is shared with or without its moves', async ({ table, page, browser, context }) => {
  const game = dealOf(42, { draw: 3 });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await table.open(game);
  await table.play('AC-f d');
  await table.choose('Share');
  await expect(page.getByRole('textbox')).toHaveValue(/\?deal=42&draw=3$/);
  const code = () => page.locator('.qr-code path').getAttribute('d');
  const plainCode = await code();
  await page.getByRole('switch', { name: 'With my moves' }).click();
  expect(await code()).not.toBe(plainCode);
  await table.button('Copy the link').click();

  const friend = new Table(await browser.newPage());
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.expectPosition(positionAfter(game.first, 'AC-f d'));
  await friend.tool('Undo').click();
  await friend.play('9H-1');
  await friend.reload();
  await friend.expectPosition(positionAfter(game.first, 'AC-f 9H-1'));
  await friend.page.close();
});
