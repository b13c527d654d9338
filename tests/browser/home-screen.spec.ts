import { expectNoFindings } from './support/axe.ts';
import { dealOf } from './support/games.ts';
import { expect, test } from './support/table.ts';

const IPAD =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/15.4 Safari/605.1.15';

async function playAndDealAnew(table) {
  await table.play(Array(10).fill('d'));
  await expect(table.notices).toBeEmpty();
  await table.newDeal();
  await expect(table.figure('moves')).toHaveText('0');
}

test('a browser that keeps its storage is told nothing', async ({ table }) => {
  await table.open(dealOf(1));
  await playAndDealAnew(table);
  await expect(table.notices).toBeEmpty();
});

test.describe('in Safari', () => {
  test.use({ userAgent: IPAD });

  test('the player is told of the seven days between two games, and only once @slow', async ({
    table,
    page,
  }) => {
    await table.open(dealOf(1));
    await table.newDeal();
    await playAndDealAnew(table);
    await expect(table.notices).toContainText('Safari deletes your games');
    await table.button('Show me').click();
    await expect(page.getByRole('dialog', { name: 'Backup' })).toContainText('Add to Home Screen');
    await expectNoFindings(page, 'the way to the home screen');
    await table.reload();
    await playAndDealAnew(table);
    await expect(table.notices).toBeEmpty();
  });

  test('short games add up', async ({ table }) => {
    await table.open(dealOf(1));
    for (let games = 0; games < 2; games++) {
      await table.play(Array(5).fill('d'));
      await expect(table.notices).toBeEmpty();
      await table.newDeal();
    }
    await expect(table.notices).toContainText('Safari deletes your games');
  });

  test('someone who never finishes a game is told on coming back to it', async ({ table }) => {
    await table.open(dealOf(1));
    await table.play(Array(10).fill('d'));
    await table.reload();
    await expect(table.notices).toContainText('Safari deletes your games');
  });

  test('the home-screen app says once why it is empty, and saves through the share sheet @slow', async ({
    table,
    page,
  }) => {
    await page.addInitScript(() => {
      const refusals = ['AbortError', 'NotAllowedError'];
      Object.assign(navigator, {
        standalone: true,
        canShare: () => true,
        async share({ files: [file] }) {
          if (refusals.length > 0) throw new DOMException('', refusals.shift());
          window.shared = JSON.parse(await file.text());
        },
      });
    });
    await table.open(dealOf(1));
    await expect(table.notices).toContainText('Have you played in Safari?');
    await table.reload();
    await table.choose('Backup');
    await expect(page.getByRole('dialog')).toContainText('Games from Safari');
    await expect(table.notices).toBeEmpty();
    await table.closeDialog();

    await table.play('d');
    await table.choose('Backup');
    for (const report of ['No file was saved', 'The file is ready', 'The file has gone where you chose']) {
      await table.button('Save to a file').click();
      await expect(page.getByRole('dialog').getByRole('status')).toContainText(report);
    }
    expect(await page.evaluate('shared.games')).toMatchObject([{ start: { number: 1 }, played: 1 }]);
  });
});
