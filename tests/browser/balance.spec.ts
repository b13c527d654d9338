import { readFileSync } from 'node:fs';
import { PRESETS } from '../../src/games/klondike/rules.ts';
import { dealOf, PRACTICE } from './support/games.ts';
import { bringIn } from './support/stored.ts';
import { expect, Table, test } from './support/table.ts';

const vegas = dealOf(PRACTICE, PRESETS.vegasOne);

async function expectBalance(table: Table, balance: string) {
  await expect(table.figure('balance')).toHaveText(balance);
  await table.choose('Statistics');
  await expect(table.page.getByRole('figure')).toContainText(`Balance: ${balance}.`);
  await table.closeDialog();
}

async function reset(table: Table) {
  await table.choose('Settings');
  await table.button(/^Reset the balance/).click();
  await table.closeDialog();
}

test('it is offered beside the Vegas presets, and every deal that is seen costs 52, once @slow', async ({
  table,
  page,
}) => {
  const carrying = page.getByRole('switch', { name: 'Carry the Vegas balance' });
  await table.open();
  await table.openRules();
  await expect(carrying).toHaveCount(0);
  await page.getByRole('radio', { name: 'Vegas 1' }).check();
  await carrying.check();
  await table.button('New deal').click();
  await expectBalance(table, '−52');
  await table.newDeal();
  await table.reload();
  await expectBalance(table, '−104');
  await table.open(vegas);
  await table.play('AH-f');
  await table.tool('New game').click();
  await table.button('Restart this deal').click();
  await expectBalance(table, '−203');
});

test('the statistics call nothing else a balance, and the game on the table joins when it is switched on @slow', async ({
  table,
  page,
}) => {
  await table.open(dealOf(1, PRESETS.vegasOne));
  await table.play('d');
  await table.open(vegas);
  await table.play('AH-f');
  await table.choose('Statistics');
  await expect(page.getByRole('figure')).toContainText('These games together: −99');
  await table.closeDialog();
  await table.flipSettings('Carry the Vegas balance');
  await expectBalance(table, '−47');
});

test('a reset in mid-game gives 0, and only what is played after it counts @slow', async ({ table }) => {
  await table.open(vegas);
  await table.flipSettings('Carry the Vegas balance');
  await table.play('AH-f');
  await reset(table);
  await expectBalance(table, '0');
  await table.reload();
  await table.play('2H-f');
  await expectBalance(table, '5');

  await table.newDeal();
  await reset(table);
  await table.open(vegas);
  await expectBalance(table, '0');
  await table.tool('Undo').click();
  await expectBalance(table, '−5');
});

test('a backup carries the deals that were thrown away, but not past a reset @slow', async ({
  table,
  page,
  browser,
  baseURL,
}) => {
  await table.open(vegas);
  await table.flipSettings('Carry the Vegas balance');
  await table.newDeal();
  await table.choose('Backup');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    table.button('Save to a file').click(),
  ]);
  const file = readFileSync(await download.path());

  const other = new Table(await browser.newPage({ baseURL }));
  const importFile = async () => {
    await other.choose('Backup');
    await expect(await bringIn(other, file)).toContainText('brought in');
    await other.closeDialog();
  };
  await other.open(vegas);
  await importFile();
  await expectBalance(other, '−156');
  await reset(other);
  await importFile();
  await expectBalance(other, '0');
  await other.page.close();
});
