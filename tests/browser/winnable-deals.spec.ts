import { dailyDeal } from '../../src/engine/daily.ts';
import { daily } from '../../src/games/klondike/daily.ts';
import { winnableDeals } from '../../src/games/klondike/advice/reserve.ts';
import { deal, PRESETS, solve } from '../../src/index.ts';
import { positionAfter } from './support/games.ts';
import { expect, test } from './support/table.ts';

const latestRecord = async (table) =>
  (await table.storedGames()).toSorted((one, other) => other.savedAt - one.savedAt)[0].record;

test('a graded deal is winnable, comes from the search once that is ready, and loses its name under other rules @slow', async ({
  table,
  page,
}) => {
  await table.open('?draw=3');
  await table.openRules();
  await page.getByRole('radio', { name: 'Hard' }).click();
  await expect(async () => {
    await table.button('New deal').click();
    await expect(page.locator('.deal-name')).toContainText('Hard · Deal');
    const { start, rules } = await latestRecord(table);
    await table.openRules();
    expect(solve(deal(start.number, rules), { verdictOnly: true }).verdict).toBe('winnable');
    expect(winnableDeals(rules, 'hard')).not.toContain(start.number);
  }).toPass();

  await page.getByRole('radio', { name: 'Vegas 1' }).click();
  await table.button('Restart this deal').click();
  await expect(page.locator('.deal-name')).toHaveText(/^Vegas 1Deal/);
});

for (const [timezoneId, moment] of [
  ['Pacific/Auckland', '2030-03-04T11:30:00Z'],
  ['America/Los_Angeles', '2030-03-06T07:30:00Z'],
]) {
  test.describe(`on the 5th of March in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('the daily deal is that of the date', async ({ table, page }) => {
      await page.clock.setFixedTime(moment);
      await table.open();
      await table.choose('Daily deal');
      await expect(table.button('March 6')).toBeDisabled();
      await page.getByRole('radio', { name: 'Draw three' }).click();
      await table.button('Play today’s deal').click();
      await expect(page.locator('.deal-name')).toContainText('Daily deal · Mar 5');
      await table.expectPosition(deal(dailyDeal(daily.drawThree, '2030-03-05'), PRESETS.drawThree));
    });
  });
}

test('the calendar shows a day that was solved, and goes on with one that was begun @slow', async ({
  table,
  page,
}) => {
  await page.clock.setFixedTime('2027-01-10T12:00:00Z');
  const first = deal(dailyDeal(daily.classic, '2026-12-24'));
  const [move, ...rest] = solve(first).moves;
  const openChristmas = async () => {
    await table.choose('Daily deal');
    await table.button('The month before').click();
  };
  await table.open();
  await openChristmas();
  await table.button('December 24').click();
  await table.expectPosition(first);
  await table.play([move]);
  await table.open('?deal=1');
  await openChristmas();
  await table.button('December 24, begun').click();
  await expect(table.figure('moves')).toHaveText('1');
  await table.winWith(positionAfter(first, [move]), rest);
  await openChristmas();
  await expect(table.button('December 24, solved')).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText('1 of 31 days solved');
});
