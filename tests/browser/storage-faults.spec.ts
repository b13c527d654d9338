import { dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { leaveGame } from './support/stored.ts';
import { expect, Table, test } from './support/table.ts';

const practice = dealOf(PRACTICE);
const after = (line: string) => positionAfter(practice.first, line);
const NOT_SAVING = 'This game is not being saved';
const played = async (table: Table) => (await table.storedGames()).map(({ record }) => record.played);

async function fillQuota(page, baseURL: string) {
  const client = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL);
  await leaveGame(page);
  await client.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  return () => client.send('Storage.overrideQuotaForOrigin', { origin });
}

function fillLocalStorage() {
  for (let size = 2 ** 22, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(`f${key}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

for (const isLocalStorageFull of [false, true]) {
  test(`with the database ${isLocalStorageFull ? 'and localStorage ' : ''}full, a reload shows the unsaved game`, async ({
    table,
    page,
    baseURL,
  }) => {
    const makeRoom = await fillQuota(page, baseURL);
    if (isLocalStorageFull) await page.evaluate(fillLocalStorage);
    await table.open();
    await table.play('d d');
    await expect(table.notices).toContainText(NOT_SAVING);
    const number = (await page.locator('.deal-name p').textContent()).replaceAll(/\D/gu, '');
    for (const _ of ['once', 'again']) {
      await table.reload();
      await table.expectPosition(positionAfter(dealOf(Number(number)).first, 'd d'));
    }
    await makeRoom();
    await table.play('d');
    await expect.poll(() => played(table)).toEqual([3]);
  });
}

test('a game that was left while storage was full opens by its link, and is saved when there is room', async ({
  table,
  page,
  baseURL,
}) => {
  const makeRoom = await fillQuota(page, baseURL);
  await table.open(practice);
  await table.play('AH-f d');
  await table.open(dealOf(7));
  await table.open(practice);
  await table.expectPosition(after('AH-f d'));
  await table.newDeal();
  await makeRoom();
  await table.play('d');
  await expect.poll(() => played(table)).toEqual(expect.arrayContaining([1, 2]));
});

for (const [fate, kill] of Object.entries({
  'is closed without a word': (database) => database.close(),
  'stops answering': (database) => {
    const open = database.transaction.bind(database);
    database.transaction = (...wishes) =>
      Object.assign(open(...wishes), {
        addEventListener() {},
        objectStore: () => ({ get: () => new Promise(() => {}) }),
      });
  },
})) {
  test(`a connection that ${fate} is opened anew for the same save`, async ({ table, page }) => {
    await page.addInitScript(() => {
      const { open } = Object.getOwnPropertyDescriptors(IDBFactory.prototype);
      IDBFactory.prototype.open = function (...wishes) {
        const request = open.value.apply(this, wishes);
        request.addEventListener('success', () => (window.firstConnection ??= request.result));
        return request;
      };
    });
    await table.open(practice);
    await table.storedGames();
    await (await page.evaluateHandle('firstConnection')).evaluate(kill);
    await table.play('AH-f');
    await expect.poll(() => played(table)).toEqual([1]);
    await expect(table.notices).toBeEmpty();
  });
}

test('a lock that is never let go does not stop the start, and the game is offered once it is @slow', async ({
  table,
  page,
  context,
}) => {
  await table.open(practice);
  await table.play('AH-f');
  await table.storedGames();
  await leaveGame(page);
  // A note from the page that left would serve in place of the database.
  await page.evaluate(() => localStorage.clear());
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('sjuerkabal').addEventListener('success', ({ target }) => {
          const games = target.result.transaction('games', 'readwrite').objectStore('games');
          const hold = () => games.count().addEventListener('success', () => setTimeout(resolve) && hold());
          hold();
        });
      }),
  );
  const next = new Table(await context.newPage());
  await next.open();
  await expect(next.notices).toContainText(NOT_SAVING);
  await next.play('d');
  await page.close();
  await next.button('Go back to it').click();
  await next.expectPosition(after('AH-f'));
});

test('a page that is kept for the Back button holds no lock, and catches up when it returns', async ({
  table,
  page,
  context,
}) => {
  await table.open(practice);
  await table.storedGames();
  await table.card('AH').evaluate((card) => {
    card.click();
    dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
  });
  expect(await played(table)).toEqual([0]);

  const next = new Table(await context.newPage());
  await next.page.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await next.open();
  await next.play('d');
  await next.storedGames();
  await next.page.close();
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await table.expectPosition(after('AH-f d'));
  expect(await played(table)).toEqual([2]);
});

test('with localStorage full, a move that waits for a failing database comes through a reload', async ({
  table,
  page,
}) => {
  await leaveGame(page);
  await page.evaluate(fillLocalStorage);
  // It refuses the reads at the start, and never answers the first save.
  await page.addInitScript(() => {
    const isReload = history.state !== null;
    indexedDB.open = () => {
      if (isReload || !history.state?.gameId) throw new DOMException('', 'QuotaExceededError');
      return Object.assign(new Promise(() => {}), { addEventListener() {} });
    };
  });
  await table.freezeTime();
  await table.open(practice);
  await table.play('d');
  await table.reload();
  await table.expectPosition(after('d'));
});

test('a database that had no room to open is used once there is room', async ({ table, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await table.open(practice);
  await expect(table.notices).toContainText(NOT_SAVING);
  await page.evaluate(() => delete indexedDB.open);
  await table.play('d');
  await expect(table.notices).toBeEmpty();
  expect(await played(table)).toEqual([1]);
});
