import type { Page } from '@playwright/test';
import { dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { laterSite, type StaticHost, test } from './support/static-host.ts';
import { expect, Table } from './support/table.ts';

test.use({ serviceWorkers: 'allow' });

const practice = dealOf(PRACTICE);
/** Far longer than an update takes once it is let through. */
const TIME_TO_UPDATE_MS = 1000;

async function visit(table: Table) {
  await table.open(practice);
  await table.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

const isUpdateWaiting = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

/** The page looks for a new version when the player comes back to it. */
async function downloadUpdate(table: Table, host: StaticHost) {
  host.site = laterSite();
  await table.setHidden(false);
  await expect.poll(() => isUpdateWaiting(table.page), { intervals: [100] }).toBe(true);
}

const script = (page: Page) => page.locator('script[type=module]');

async function expectUpdateToWait(page: Page) {
  await page.waitForTimeout(TIME_TO_UPDATE_MS);
  expect(await isUpdateWaiting(page)).toBe(true);
  await expect(script(page)).not.toHaveAttribute('src', /later/u);
}

async function expectHint(table: Table) {
  await table.tool('Hint').click();
  await expect(table.page.locator('.hint')).toHaveAttribute('data-hint', /\w/u);
}

test('after one visit, everything works with the host gone @slow', async ({ table, page, host }) => {
  await visit(table);
  host.stop();
  await expectHint(table);

  await table.open('?deal=42&draw=3&lang=nb');
  await table.expectPosition(dealOf(42, { draw: 3 }).first);
  await expectHint(table);
  await table.tool('Meny').click();
  await page.getByRole('link', { name: 'Veiledning' }).click();
  await expect(page).toHaveURL(/guide\/nb/u);
  await page.getByRole('link', { name: 'English' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');

  const addresses = [...host.site.keys()].filter((address) => address !== 'service-worker.js');
  const sizes = await page.evaluate(
    (all) => Promise.all(all.map(async (address) => (await (await fetch(`../../${address}`)).blob()).size)),
    addresses,
  );
  expect(sizes).toEqual(addresses.map((address) => host.site.get(address).length));

  await table.open('?deal=1&lang=en');
  await table.tool('Can it be won?').click();
  await expect(page.getByRole('alert')).toContainText('Yes, it can be won');
});

test('an update waits for the player, a dialog and another tab, and keeps the game @slow', async ({
  table,
  page,
  context,
  host,
}) => {
  await visit(table);
  await table.play('AH-f');
  await downloadUpdate(table, host);
  await expectUpdateToWait(page);

  await table.tool('New game').click();
  await page.getByRole('dialog').waitFor();
  await table.setHidden(true);
  await expectUpdateToWait(page);
  await table.setHidden(false);
  await table.closeDialog();

  const other = new Table(await context.newPage());
  await other.open(dealOf(42, { draw: 3 }));
  await table.setHidden(true);
  await expectUpdateToWait(page);
  await expectHint(other);
  await other.page.close();

  await table.setHidden(false);
  await table.play('d');
  await table.setHidden(true);
  await expect(script(page)).toHaveAttribute('src', /later/u);
  await table.expectPosition(positionAfter(practice.first, 'AH-f d'));
  host.stop();
  await expectHint(table);
});

test('an update leaves a game that is not saved alone, and comes at the next start @slow', async ({
  table,
  page,
  host,
}) => {
  await visit(table);
  await table.play('AH-f');
  await downloadUpdate(table, host);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await table.play('d');
  await table.setHidden(true);
  await expectUpdateToWait(page);

  await page.reload({ waitUntil: 'commit' });
  await expect(script(page)).toHaveAttribute('src', /later/u);
  await table.expectPosition(positionAfter(practice.first, 'AH-f d'));
});

test('a player who is back before the update is through plays on in the old version @slow', async ({
  table,
  page,
  host,
}) => {
  await visit(table);
  await downloadUpdate(table, host);
  host.stop();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting.postMessage('ready'));
  await expect.poll(() => isUpdateWaiting(page)).toBe(false);
  await expectHint(table);
  await expect(script(page)).not.toHaveAttribute('src', /later/u);

  await table.setHidden(true);
  await expect(script(page)).toHaveAttribute('src', /later/u);
});
