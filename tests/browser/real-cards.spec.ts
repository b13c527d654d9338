import { readFileSync } from 'node:fs';
import { hint, makeDeck, numberedDeck } from '../../src/index.ts';
import { dealOf, positionAfter } from './support/games.ts';
import { expect, Table, test } from './support/table.ts';

test.use({ viewport: { width: 390, height: 760 } });

const real = dealOf(42).first;
const pick = (page, card: string) => page.locator(`[data-pick="${card}"]`);

async function tapIn(page, cards: readonly string[]) {
  for (const card of cards) await pick(page, card).click();
}

test('a fresh deal takes seven taps, hints are fair, turned cards are asked for, and a slip is mended @slow', async ({
  table,
  page,
}) => {
  await table.open();
  await table.choose('Real cards');
  await table.button(/I have just dealt/).click();
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await tapIn(page, ['TC', 'AC', '4C', '8S', 'KS', 'QH']);
  await expect(page.locator('.dock')).toContainText('Seventh column: which card is on top?');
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

test('a game under way is tapped in, survives a stray touch and a reload, and is corrected after Play @slow', async ({
  table,
  page,
}) => {
  const now = positionAfter(real, 'AC-f 9H-1 AS-f d');
  const hidden = (column: number) => page.getByLabel(`Face-down cards in column ${column}`);
  const openEditor = async () => {
    await table.choose('Real cards');
    await table.button(/In the middle of a game/).click();
  };
  await table.open();
  await openEditor();
  await table.button('Play').click();
  await expect(page.getByRole('alert')).toContainText('52 cards are left over');
  for (const [index, { faceDown, faceUp }] of now.columns.entries()) {
    await hidden(index + 1).selectOption({ index: index === 2 ? 3 : faceDown.length });
    await tapIn(page, faceUp);
    await table.button('Next pile').click();
  }
  await page.mouse.click(200, 4);
  await expect(page.locator('dialog')).toHaveCount(0);
  await table.reload();
  await openEditor();
  await table.button('Clear every pile').click();
  await expect(page.locator('.editor .card-label')).toHaveCount(0);
  await table.button('Bring the cards back').click();
  await tapIn(page, ['2C', 'AS']);
  await table.button('Next pile').click();
  await tapIn(page, now.waste);
  await table.button('Play').click();
  await table.play('8C-1');

  await table.button('Correct the position').click();
  await hidden(3).selectOption({ index: 2 });
  await table.button('Top of each foundation two of clubs, ace of spades').click();
  await tapIn(page, ['AC']);
  await table.button('Play').click();
  await table.expectPosition(positionAfter(now, '8C-1'));
  expect(await table.storedGames()).toMatchObject([{ record: { played: 1 } }]);
});

test('a past game that waits for a card can be played on @slow', async ({ table, page }) => {
  await table.open();
  await table.choose('Real cards');
  await table.button(/I have just dealt/).click();
  await tapIn(page, ['TC', 'AC', '4C', '8S', 'KS', 'QH', '9H']);
  await table.play('d');
  await table.newDeal();
  await table.choose('Statistics');
  await page.locator('.history .listed').click();
  await table.button('Play on').click();
  await tapIn(page, ['8C']);
  await table.expectPosition(positionAfter(real, 'd'));
});

test('real cards have rules of their own, and no part in the Vegas balance @slow', async ({
  table,
  page,
}) => {
  await table.open('?deal=1&passes=1&takeBack=yes&scoring=vegas');
  await table.flipSettings('Carry the Vegas balance');
  await table.choose('Real cards');
  await table.button(/I have just dealt/).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Klondike');

  await table.choose('Real cards');
  await page.getByText('Change the rules').click();
  await page.getByRole('group', { name: 'Scoring' }).getByLabel('Vegas').check();
  await table.button(/I have just dealt/).click();
  await expect(table.figure('score')).toHaveText('−52');
  await expect(table.figure('balance')).toHaveCount(0);
  expect(await table.storedGames('stakes')).toMatchObject([{ points: -52 }]);
});

test('a pasted deal is solved, a bad one is explained, and pasted text stays text @slow', async ({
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

test('a pasted board opens as the game that its shape shows, or the page asks which @slow', async ({
  table,
  page,
}) => {
  const paste = async (text: string) => {
    await table.choose('Real cards');
    await page.getByRole('textbox').fill(text);
    await table.button('Solve').click();
  };
  await table.open();
  await paste(readFileSync('tests/data/layouts/freecell-columns-lost.txt', 'utf8'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('FreeCell');
  await table.expectIn('column-8', 'QD');
  await expect(page.getByRole('alert')).toContainText('This deal could never be won');

  await paste(readFileSync('tests/data/layouts/pyramid-triangle.txt', 'utf8').replaceAll(/^ +/gmu, ''));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('either of two games');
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

test('on a phone held sideways the editor keeps its buttons in view, beside a fault too @slow', async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await table.open(dealOf(7));
  await table.choose('Real cards');
  await table.button(/^In the middle of a game/).click();
  await table.button('Play').click();
  await expect(page.getByRole('alert')).toContainText('52 cards are left over');
  for (const name of ['Play', 'Next pile', 'Column 1', 'Column 3'])
    await expect(table.button(name)).toBeInViewport({ ratio: 1 });
});

test('a correction is called off by Back, by Escape and by a move @slow', async ({ table, page }) => {
  await table.open();
  await table.choose('Real cards');
  await table.button(/I have just dealt/).click();
  await tapIn(
    page,
    real.columns.flatMap(({ faceUp }) => faceUp),
  );
  for (const [callOff, next] of [
    [() => page.evaluate(() => history.back()), 'Your move'],
    [() => page.keyboard.press('Escape'), 'Your move'],
    [() => table.play('d'), 'which card is on top?'],
  ]) {
    await table.button('Correct').click();
    await expect(page.locator('.dock')).toContainText('Which card was a slip?');
    await callOff();
    await expect(page.locator('.dock')).toContainText(next);
  }
});
