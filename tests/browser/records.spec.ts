import { readFileSync } from 'node:fs';
import { LESSONS } from '../../src/games/klondike/lessons.ts';
import { DEAD, dealOf } from './support/games.ts';
import { bringIn, fixture, leaveGame, plantStorage, putRow } from './support/stored.ts';
import { expect, Table, test } from './support/table.ts';

const BACKUP = fixture('backup-v1');

async function figures(table: Table, ...names: string[]) {
  await expect(table.page.locator('[data-statistic=played]')).toBeVisible();
  return Promise.all(names.map((name) => table.page.locator(`[data-statistic=${name}]`).textContent()));
}

test('statistics count from the first move, a win once it is certain, and reopen any game @slow', async ({
  table,
  page,
}) => {
  const easy = dealOf(LESSONS['first-game'].start.deck);
  await table.open(dealOf(DEAD));
  await table.play('d');
  await table.open(easy);
  await table.play(LESSONS['first-game'].follow);
  await table.tool('New game').click();
  await table.button('Restart this deal').click();
  await table.play('d');
  await table.tool('New game').click();
  await table.button('New deal').click();

  await table.choose('Statistics');
  expect(await figures(table, 'played', 'won', 'streak')).toEqual(['3', '1', '1']);
  await expect(page.getByRole('dialog')).toContainText(
    'you won 1 of the 1 deal that could be won. Replays won: 0 of 1.',
  );
  await expect(page.locator('.history li')).toHaveText([/replay/, /Won.*24 moves/, /1 move/]);
  await table
    .button(/^Review/)
    .last()
    .click();
  await expect(page.getByRole('region', { name: 'Review' })).toContainText('could not be won');
});

test('a backup moves everything to another device, merges without duplicates, and is all or nothing @slow', async ({
  table,
  page,
  browser,
  baseURL,
}) => {
  await table.open(dealOf(7));
  await table.play('d');
  await table.choose('Backup');
  const damaged = { ...BACKUP, games: [...BACKUP.games, { version: 1, id: '<b>x</b>' }] };
  await expect(await bringIn(table, damaged)).toHaveText(
    'Game 5 in the backup cannot be read. Nothing has been changed.',
  );
  expect(await table.storedGames()).toHaveLength(1);
  await expect(await bringIn(table, BACKUP)).toHaveText('4 games brought in.');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    table.button('Save to a file').click(),
  ]);
  const file = readFileSync(await download.path());
  expect(JSON.parse(String(file))).toMatchObject({
    stakes: BACKUP.stakes,
    setAside: BACKUP.setAside,
    games: expect.arrayContaining(BACKUP.games),
  });

  const other = new Table(await browser.newPage({ baseURL }));
  await other.open();
  await other.choose('Backup');
  await expect(await bringIn(other, Buffer.from(`\uFEFF${String(file)}`, 'utf16le'))).toHaveText(
    '5 games brought in.',
  );
  await expect(await bringIn(other, BACKUP)).toHaveText('No games brought in. 4 games were here already.');
  await other.closeDialog();
  await other.choose('Statistics');
  expect(await figures(other, 'played', 'won')).toEqual(['2', '1']);
  await other.page.getByRole('combobox').selectOption({ label: 'Vegas 1' });
  await expect(other.page.getByRole('figure')).toContainText('Balance: −47');
  await other.page.close();
});

test('a backup with an impossible date or a reused id loses nothing', async ({ table, page }) => {
  await table.open();
  await table.choose('Backup');
  for (const [name, report] of [
    ['impossible-date', '1 game brought in. 1 game had an impossible date, and came in without it.'],
    ['same-id-first', '1 game brought in.'],
    ['same-id-first', 'No games brought in. 1 game was here already.'],
    ['same-id-other-deal', '1 game brought in.'],
    ['same-id-other-deal', 'No games brought in. 1 game was here already.'],
  ]) {
    await expect(await bringIn(table, fixture(`backup-${name}`))).toHaveText(report);
  }
  await table.closeDialog();
  await table.choose('Statistics');
  for (const game of [/^Deal 2 3 moves/, /^Deal 3 .*100 moves/, /^Deal 998 .*101 moves/])
    await expect(page.locator('.history li').filter({ hasText: game })).toHaveCount(1);
});

test('an impossible date that is already stored leaves the past games whole', async ({ table, page }) => {
  const [record] = fixture('backup-impossible-date').games;
  await table.open(dealOf(7));
  await table.play('d');
  await table.storedGames();
  await putRow(page, 'games', { id: record.id, record, link: 'deal=2', savedAt: 1 });
  await putRow(
    page,
    'summaries',
    JSON.stringify([{ id: record.id, link: 'deal=2', createdAt: record.createdAt }]),
    5,
  );
  await table.choose('Statistics');
  await expect(page.locator('.history li')).toHaveText([/Deal 7/, /Deal 2/]);
});

test('a backup that does not fit leaves nothing behind', async ({ table, page, baseURL }) => {
  const client = await page.context().newCDPSession(page);
  await leaveGame(page);
  await client.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(baseURL).origin,
    quotaSize: 200_000,
  });
  await table.open(dealOf(7));
  await table.choose('Backup');
  const games = Array.from({ length: 600 }, (_, index) => ({ ...BACKUP.games[0], id: `game-${index}` }));
  await expect(await bringIn(table, { ...BACKUP, games })).toContainText(
    'blocked or full. Nothing has been changed.',
  );
  expect(await table.storedGames()).toHaveLength(1);
});

test('storage of version 1 opens, and its games reach the statistics', async ({ table, page }) => {
  const stored = fixture('storage-v1');
  await plantStorage(page, stored);
  await table.open();
  await expect(table.figure('moves')).toHaveText(String(stored.stores.games[0].record.played));
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await table.choose('Statistics');
  expect(await figures(table, 'played')).toEqual(['1']);
});

test('storage of version 2 opens, with the move that a closing page left in a note', async ({
  table,
  page,
}) => {
  await plantStorage(page, fixture('storage-v2'));
  await table.open();
  await expect(table.figure('moves')).toHaveText('2');
  await expect(table.figure('balance')).toHaveText('−47');
  expect(await table.storedGames()).toHaveLength(1);

  for (const row of [3, 128]) await putRow(page, 'summaries', '[{"id":', row);
  await table.choose('Statistics');
  expect(await figures(table, 'played', 'bestTime')).toEqual(['1', '–']);
});

test('a balance that was reset in mid-game opens, and so does a draft of version 1 @slow', async ({
  table,
  page,
}) => {
  const stored = fixture('storage-v2-reset-balance');
  await plantStorage(page, {
    ...stored,
    localStorage: { ...stored.localStorage, 'sjuerkabal.draft': fixture('draft-v1') },
  });
  await table.open();
  await expect(table.figure('balance')).toHaveText('−52');
  await table.play('9H-1 AS-f');
  await expect(table.figure('balance')).toHaveText('−47');

  await table.choose('Solve my game');
  await expect(page.getByRole('textbox')).toHaveValue('TC 6S');
  await table.button(/9 cards entered/).click();
  await table.button('Done').click();
  await table.expectIn('waste', '8C');
  await expect(page.locator('.deal-name')).toHaveAttribute('title', /time: 3 · Passes through the stock: 3/);
});

test('a draft of version 2 opens with its game, rules and cards @slow', async ({ table, page }) => {
  await plantStorage(page, {
    ...fixture('storage-v2'),
    localStorage: { 'sjuerkabal.draft': fixture('draft-v2') },
  });
  await table.open();
  await table.choose('Solve my game');
  await table.button(/6 cards entered/).click();
  await table.button('Done').click();
  await table.expectIn('cell-2', 'KH');
  await expect(page.locator('[data-pile^=cell-]')).toHaveCount(2);
});

test('storage from a newer version is left as it is, with a message', async ({ table, page }) => {
  const newer = {
    ...fixture('storage-v1'),
    version: 5,
    localStorage: { 'sjuerkabal.settings': { version: 2, theme: 'sepia' } },
  };
  await plantStorage(page, newer);
  await table.open(dealOf(7));
  await table.play('d');
  await table.flipSettings('Sounds');
  await expect(table.notices).toContainText('come from a newer version');
  expect(await table.storedGames()).toEqual(newer.stores.games);
  expect(await page.evaluate(() => localStorage.getItem('sjuerkabal.settings'))).toBe(
    '{"version":2,"theme":"sepia"}',
  );
});

test('the first move asks the browser to keep the games', async ({ table, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => ++window.asked > 0;
  });
  await table.open();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await table.play('d d');
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test('a later version’s games stay out of the statistics, and keep their summaries when those are made anew', async ({
  table,
  page,
}) => {
  await table.open(dealOf(7));
  await table.play('d');
  const [{ record }] = await table.storedGames();
  await leaveGame(page);
  const newer = { ...record, id: 'newer', rules: { ...record.rules, jokers: 2 } };
  const summary = { id: 'newer', link: 'deal=7&jokers=2', createdAt: 1, outcome: 'open', moves: 1 };
  await putRow(page, 'games', { id: newer.id, record: newer, link: summary.link, savedAt: 1 });
  await putRow(page, 'summaries', JSON.stringify([summary]), 5);
  await putRow(page, 'summaries', 'damaged', 6);

  await table.open(dealOf(7));
  await table.choose('Statistics');
  await expect(page.locator('.history li')).toHaveCount(1);
  await expect(page.getByRole('dialog').getByRole('option')).toHaveCount(1);
  expect((await table.storedGames('summaries')).flatMap((row) => JSON.parse(row))).toContainEqual(summary);
});

test('a puzzle under way stays out of the statistics when the summaries are made anew @slow', async ({
  table,
  page,
}) => {
  await table.open(dealOf(7));
  await table.play('d');
  await table.storedGames();
  await leaveGame(page);
  const practice = fixture('storage-v4').stores.games.find(
    ({ record }) => record.origin?.kind === 'practice',
  );
  expect(practice.record.steps).not.toEqual([]);
  await putRow(page, 'games', practice);
  await putRow(page, 'summaries', 'damaged', 6);

  await table.open(dealOf(7));
  await table.choose('Statistics');
  await expect(page.locator('.history li')).toHaveCount(1);
});

test('a setting with a value from a later version is neither written over nor taken from a backup', async ({
  table,
  page,
}) => {
  const stored = () => page.evaluate(() => JSON.parse(localStorage.getItem('sjuerkabal.settings')));
  await leaveGame(page);
  await page.evaluate(() =>
    localStorage.setItem('sjuerkabal.settings', '{"version":1,"theme":"sepia","felt":"red"}'),
  );
  await table.open(dealOf(7));
  await table.choose('Backup');
  const settings = { faces: 'tarot', sounds: true };
  await expect(await bringIn(table, { ...BACKUP, settings })).toContainText('brought in');
  expect(await stored()).toEqual({ version: 1, theme: 'sepia', felt: 'red', sounds: true });
});
