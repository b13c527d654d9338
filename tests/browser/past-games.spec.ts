import { LESSONS } from '../../src/games/klondike/lessons.ts';
import { expectNoFindings } from './support/axe.ts';
import { dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { expect, test } from './support/table.ts';

const past = dealOf(PRACTICE);
const rowOf = async (table, link: string) =>
  (await table.storedGames()).find((game) => `?${game.link}` === link);

test('looking at a past game changes nothing, and its review counts as help only if it is played on @slow', async ({
  table,
  page,
}) => {
  await table.open(past);
  await table.play('AH-f d');
  await table.open(dealOf(7));
  const before = await rowOf(table, past.query);
  await page.clock.install();

  await table.choose('Statistics');
  await table.button(/^Review/).click();
  await page.locator('[data-review=done]').waitFor();
  await table.button('Close').click();
  await table.reload();
  await table.expectPosition(positionAfter(past.first, 'AH-f d'));
  await expectNoFindings(page, 'a past game');
  const time = await table.figure('time').textContent();
  await page.clock.runFor(12_000);
  await expect(table.figure('time')).toHaveText(time);
  await table.button('Back to your game').click();
  await table.expectPosition(dealOf(7).first);
  expect(await rowOf(table, past.query)).toEqual(before);

  await table.choose('Statistics');
  await table.button(/^Your own deck/).click();
  await page.locator('.past-game').waitFor();
  await table.card('8S').click();
  await expect(page.locator('.past-game')).toHaveCount(0);
  expect((await rowOf(table, past.query)).record).toMatchObject({ played: 3, assisted: true });
});

test('a lost game that is looked at still ends the streak @slow', async ({ table, page }) => {
  const streak = page.locator('[data-statistic=streak]');
  await table.open(dealOf(LESSONS['first-game'].start.deck));
  await table.play(LESSONS['first-game'].follow);
  await table.open(dealOf(7));
  await table.play('d');
  await table.choose('Statistics');
  await expect(streak).toHaveText('1');
  await table.closeDialog();
  await table.newDeal();
  await table.choose('Statistics');
  await expect(streak).toHaveText('0');
  await table.button(/^Deal 7/).click();
  await page.locator('.past-game').waitFor();
  await table.choose('Statistics');
  await expect(streak).toHaveText('0');
});

test('help before the first move is remembered through a restart, and by the deal’s link @slow', async ({
  table,
  page,
}) => {
  await table.open(dealOf(7));
  await table.tool('Can it be won?').click();
  await page.locator('[data-verdict$=winnable]').waitFor();
  await table.tool('New game').click();
  await table.button('Restart this deal').click();
  await table.play('d');
  await table.open(dealOf(8));
  await table.tool('Hint').click();
  await page.locator('.hint').waitFor();
  await table.newDeal();
  await table.play('d');
  await expect.poll(() => rowOf(table, dealOf(8).query)).toBeUndefined();
  await table.open(dealOf(8));
  await table.play('d');
  await table.choose('Statistics');
  await expect(page.locator('.history li')).toHaveText([
    /Deal 8.*with help/,
    /\d:\d\d$/,
    /Deal 7.*with help/,
  ]);
});

test('help on a shared table counts against the player’s own attempt at that deal', async ({
  table,
  page,
}) => {
  await table.open(`${dealOf(7).query}&moves=d`);
  await table.tool('Can it be won?').click();
  await page.locator('[data-verdict$=winnable]').waitFor();
  await table.open(dealOf(7));
  await table.play('d d');
  const own = (await table.storedGames()).find(({ record }) => !record.shared);
  expect(own.record).toMatchObject({ played: 2, assisted: true });
});
