import { readFileSync } from 'node:fs';
import { makeDeck, numberedDeck } from '../../src/index.ts';
import { dealOf, positionAfter } from './support/games.ts';
import { expect, Table, test } from './support/table.ts';

test.use({ viewport: { width: 390, height: 760 } });

const real = dealOf(42).first;

async function openPasting(table) {
  await table.choose('Solve my game');
  await table.page.getByText('Paste text, or open a file').waitFor();
  if (!(await table.page.getByRole('textbox').isVisible()))
    await table.page.getByText('Paste text, or open a file').click();
}

test('a pasted deal is solved, a bad one is explained, and pasted text stays text @slow', async ({
  table,
  page,
}) => {
  const line = makeDeck(numberedDeck(42));
  await table.open();
  await openPasting(table);
  await page.getByRole('textbox').fill(line.replace('6S', '<img/src=x>'));
  await table.button('Play').click();
  await expect(page.getByRole('alert')).toContainText('img');
  await expect(page.locator('dialog img')).toHaveCount(0);
  await page.getByRole('textbox').fill(`Grandmother’s deal\n\n${line.toLowerCase().replaceAll('h', '♥️')}`);
  await table.button('Solve').click();
  await table.expectPosition(real);
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'unwinnable');

  await openPasting(table);
  const buffer = Buffer.from(`\uFEFF${makeDeck(numberedDeck(7))}\r\n`, 'utf16le');
  await page.getByLabel('Open a file').setInputFiles({ name: 'deal.txt', mimeType: 'text/plain', buffer });
  await table.expectPosition(dealOf(7).first);
});

test('a pasted board opens as the game that its shape shows, or the page asks which @slow', async ({
  table,
  page,
}) => {
  const paste = async (text: string) => {
    await openPasting(table);
    await page.getByRole('textbox').fill(text);
    await table.button('Solve').click();
  };
  await table.open();
  await paste(readFileSync('tests/data/layouts/freecell-columns-lost.txt', 'utf8'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('FreeCell');
  await table.expectIn('column-8', 'QD');
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'unwinnable');

  await paste(readFileSync('tests/data/layouts/pyramid-triangle.txt', 'utf8').replaceAll(/^ +/gmu, ''));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('more than one game');
  await table.button('Pyramid').click();
  await table.expectIn('pyramid-1', '9D');
});

test('a game is shared with or without its moves @slow', async ({ table, page, browser, context }) => {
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

test('a link that only this device can open says so, and one too long for a server is not offered @slow', async ({
  table,
  page,
}) => {
  await table.open(`?deal=42&moves=${Array(4100).fill('d').join('.')}`);
  await table.choose('Share');
  await expect(page.getByRole('dialog')).toContainText(
    'works only on this device, since it leads to 127.0.0.1',
  );
  await expect(page.getByRole('switch', { name: 'do not fit in a link' })).toBeDisabled();
});
