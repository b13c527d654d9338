import { PRESETS } from '../../src/games/klondike/rules.ts';
import { dealOf, positionAfter } from './support/games.ts';
import { bringIn, fixture } from './support/stored.ts';
import { expect, test } from './support/table.ts';

test('a newcomer meets a classic game and nothing else', async ({ table, page }) => {
  await table.open();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Klondike');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(table.notices).toBeEmpty();
  const number = (await page.locator('.deal-name p').textContent()).replaceAll(/\D/gu, '');
  await table.expectPosition(dealOf(Number(number)).first);
});

test('every preset deals under its own rules @slow', async ({ table, page }) => {
  await table.open();
  for (const [name, rules] of Object.entries({
    'Draw three': PRESETS.drawThree,
    Windows: PRESETS.windows,
    'Vegas 1': PRESETS.vegasOne,
    'Vegas 3': PRESETS.vegasThree,
    Thoughtful: PRESETS.thoughtful,
    Classic: PRESETS.classic,
  })) {
    await table.openRules();
    await page.getByRole('radio', { name }).check();
    await table.button('New deal').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name === 'Classic' ? 'Klondike' : name);
    expect((await table.storedGames()).map(({ record }) => record.rules)).toEqual([rules]);
  }
});

test('rules of your own wait for the next deal, and go into its link @slow', async ({
  table,
  page,
  context,
}) => {
  const chooseRules = async () => {
    await table.openRules();
    await page.getByText('Change the rules').click();
    await page.getByRole('group', { name: 'Cards turned' }).getByLabel('3').check();
    await page.getByRole('group', { name: 'Passes' }).getByLabel('1').check();
    await page.getByRole('group', { name: 'Scoring' }).getByLabel('Standard').check();
  };
  await table.open(dealOf(1));
  await chooseRules();
  await table.closeDialog();
  await table.play('d');
  await table.expectPosition(positionAfter(dealOf(1).first, 'd'));

  await chooseRules();
  await page.getByLabel('Go to a deal number').fill('999999999');
  await table.button('Play').click();
  await table.play('d');
  await table.expectPosition(positionAfter(dealOf(999_999_999, { draw: 3 }).first, 'd'));

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await table.choose('Share');
  await table.button('Copy the link').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    new URL('?deal=999999999&draw=3&passes=1&scoring=standard', page.url()).href,
  );
});

test('without a clipboard, the link is shown for copying by hand', async ({ table, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await table.open('?deal=7');
  await table.choose('Share');
  await table.button('Copy the link').click();
  await expect(page.getByText('copy it yourself')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveValue(page.url());
});

test('a bad deal number is named, and the game stays', async ({ table, page }) => {
  await table.open(dealOf(1));
  await table.openRules();
  await page.getByLabel('Go to a deal number').fill('1000000000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('"1000000000" is not a deal number');
  await table.expectPosition(dealOf(1).first);
});

test('a restart survives a reload, and the earlier attempt can be continued @slow', async ({
  table,
  page,
}) => {
  const deal = dealOf(1);
  await table.open(deal);
  await table.play('d d');
  await table.tool('New game').click();
  await table.button('Restart this deal').click();
  await table.reload();
  await table.expectPosition(deal.first);

  await table.tool('New game').click();
  await page.getByText('Continue an earlier game').click();
  await table.button(/Deal 1.*2 moves/u).click();
  await table.expectPosition(positionAfter(deal.first, 'd d'));
});

test('the list of earlier games goes on for as long as there are any', async ({ table, page }) => {
  const backup = fixture('backup-impossible-date');
  const games = Array.from({ length: 14 }, (_, at) => ({
    ...backup.games[0],
    id: `game-${at}`,
    createdAt: 1 + at,
  }));
  await table.open(dealOf(1));
  await table.choose('Backup');
  await expect(await bringIn(table, { ...backup, games })).toContainText('14 games');
  await table.closeDialog();
  await table.tool('New game').click();
  await page.getByText('Continue an earlier game').click();
  await expect(table.button(/^Deal 2/)).toHaveCount(10);
  await table.button('Show more').click();
  await expect(table.button(/^Deal 2/)).toHaveCount(14);
  await expect(table.button('Show more')).toHaveCount(0);
});

test('an open calendar turns over at midnight', async ({ table, page }) => {
  await page.clock.install({ time: new Date(2030, 0, 31, 23, 50) });
  await table.open();
  await table.choose('Daily deal');
  await expect(page.locator('[aria-current=date]')).toHaveAccessibleName(/January 31/);
  await page.clock.fastForward('11:00');
  await expect(page.locator('[aria-current=date]')).toHaveAccessibleName(/February 1/);
});
