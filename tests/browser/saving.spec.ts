import { dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { leaveGame, putRow } from './support/stored.ts';
import { expect, Table, test } from './support/table.ts';

const practice = dealOf(PRACTICE, { draw: 3, scoring: 'standard' });
const after = (line: string) => positionAfter(practice.first, line);
const NOT_SAVING = 'This game is not being saved';

async function openTab(context, query = '') {
  const tab = new Table(await context.newPage());
  await tab.open(query);
  return tab;
}

test('a reload in mid-game keeps the position, the undos and the redos', async ({ table }) => {
  await table.open(practice);
  await table.play('AH-f 8S-3 d KS-1');
  await table.tool('Undo').click();
  await table.reload();
  await table.expectPosition(after('AH-f 8S-3 d'));
  await expect(table.figure('score')).toHaveText('15');

  await table.tool('Redo').click();
  await table.expectPosition(after('AH-f 8S-3 d KS-1'));
  for (let count = 0; count < 4; count++) await table.tool('Undo').click();
  await table.expectPosition(practice.first);
  await expect(table.tool('Undo')).toBeDisabled();
});

test('a move made in the very instant of a reload is kept', async ({ table, page }) => {
  await table.open(practice);
  const reloaded = page.waitForEvent('load');
  await table.card('AH').evaluate((card) => {
    card.click();
    location.reload();
  });
  await reloaded;
  await table.expectPosition(after('AH-f'));
});

test('a killed tab loses no move', async ({ table, page, context }) => {
  await table.open(practice);
  await table.play('AH-f 8S-3 d');
  await table.storedGames();
  const client = await context.newCDPSession(page);
  // The page dies before it can answer.
  client.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');

  const next = await openTab(context);
  await next.expectPosition(after('AH-f 8S-3 d'));
  await next.tool('Undo').click();
  await next.expectPosition(after('AH-f 8S-3'));
});

test('a tab that was left open does not write its old moves over newer ones', async ({ table, context }) => {
  await table.open(practice);
  await table.play('AH-f');
  const other = await openTab(context);
  await other.play('8S-3');
  await other.expectPosition(after('AH-f 8S-3'));

  await table.expectPosition(after('AH-f 8S-3'));
  await other.page.close();
  await table.play('d');
  await table.reload();
  await table.expectPosition(after('AH-f 8S-3 d'));
});

test('two tabs that miss each other’s moves both keep their games', async ({ table, context }) => {
  // With the clock running, its next save would notice the other tab and catch up.
  await table.freezeTime();
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await table.open(practice);
  await table.play('AH-f');
  const other = await openTab(context);
  await other.play('8S-3');
  await other.storedGames();
  await table.play('d');
  await expect(table.notices).toContainText('Both are kept');
  await table.play('d');

  for (const tab of [table, other]) await tab.reload();
  await table.expectPosition(after('AH-f d d'));
  await other.expectPosition(after('AH-f 8S-3'));
  expect(await table.storedGames()).toHaveLength(2);
});

test('a page that is killed in mid-move has the game from before or after it', async ({
  table,
  page,
  context,
}) => {
  await table.open(practice);
  await table.play('AH-f');
  await table.storedGames();
  const client = await context.newCDPSession(page);
  await table.card('8S').evaluate((card) => card.click());
  client.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');

  const next = await openTab(context);
  const played = await next.figure('moves').textContent();
  await next.expectPosition(after({ 1: 'AH-f', 2: 'AH-f 8S-3' }[played]));
  await next.choose('Statistics');
  await expect(next.page.locator('.history li')).toHaveText([new RegExp(`${played} move`)]);
});

test('two attempts at one link each come back to their own tab', async ({ table, context }) => {
  await table.freezeTime();
  await table.open(practice);
  await table.play('AH-f');
  const other = await openTab(context, practice.query);
  await other.tool('New game').click();
  await other.button('Restart this deal').click();
  await table.page.clock.runFor(100);
  await other.play('d');
  await other.storedGames();

  await table.reload();
  await table.expectPosition(after('AH-f'));
});

for (const [name, block] of Object.entries({
  blocked: () => {
    for (const store of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, store, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  },
  silent: () => {
    IDBFactory.prototype.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
  },
})) {
  test(`with ${name} storage the game plays, and says that it is not saving`, async ({ table, page }) => {
    await page.addInitScript(block);
    await table.open(practice);
    await table.play('AH-f d');
    await table.expectPosition(after('AH-f d'));
    await expect(table.notices).toContainText(NOT_SAVING);
    await table.flipSettings('Show the clock');
    await expect(table.figure('time')).toHaveCount(0);
  });
}

test('full storage is reported, and saving resumes when there is room', async ({ table, page, baseURL }) => {
  const client = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL);
  await page.goto('icon.svg');
  await client.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await table.open(practice);
  await table.play('AH-f');
  await expect(table.notices).toContainText(NOT_SAVING);

  await client.send('Storage.overrideQuotaForOrigin', { origin });
  await table.play('d');
  await expect(table.notices).toBeEmpty();
  await table.reload();
  await table.expectPosition(after('AH-f d'));
});

test('the very next move is saved after the browser has cleared the storage', async ({ table, page }) => {
  await table.freezeTime();
  await table.open(practice);
  await table.play('AH-f');
  // A write that is still under way when the clock jumps would look like a database that has gone silent.
  await expect.poll(() => table.storedGames()).toMatchObject([{ record: { played: 1 } }]);
  await page.clock.runFor(4000);
  await page.evaluate(
    () =>
      new Promise((resolve) => indexedDB.deleteDatabase('sjuerkabal').addEventListener('success', resolve)),
  );
  await table.play('d');
  // Looking into the database too early would make an empty one.
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await expect.poll(() => table.storedGames()).toMatchObject([{ record: { played: 2 } }]);
});

for (const [name, damage, message, store] of [
  ['with an illegal move', { steps: [{ move: 'KS-f' }] }, 'could not be read', 'setAside'],
  ['without rules', { rules: null }, 'could not be read', 'setAside'],
  ['from a newer version', { version: 2 }, 'comes from a newer version', 'games'],
  ['with an unknown rule', { rules: { game: 'klondike', jokers: 2 } }, 'comes from a newer version', 'games'],
] as const) {
  test(`a record ${name} is reported and kept in ${store}, and the rest survive`, async ({ table, page }) => {
    await table.open(practice);
    await table.play('AH-f');
    const [stored] = await table.storedGames();
    await leaveGame(page);
    const damaged = {
      ...stored,
      id: 'damaged',
      savedAt: Date.now() + 1000,
      record: { ...stored.record, ...damage },
    };
    await putRow(page, 'games', damaged);

    await table.open(practice);
    await expect(table.notices).toContainText(message);
    await table.expectPosition(after('AH-f'));
    expect(await table.storedGames(store)).toContainEqual(damaged);
  });
}

test('one bad setting does not cost the others', async ({ table, page }) => {
  await page.addInitScript(() => localStorage.setItem('sjuerkabal.settings', '{"theme":7,"language":"nb"}'));
  await table.open();
  await expect(page.locator('html')).toHaveAttribute('lang', 'nb');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});
