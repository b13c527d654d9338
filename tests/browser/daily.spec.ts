import { dailyDeal } from '../../src/engine/daily.ts';
import { daily as spider } from '../../src/games/spider/daily.ts';
import { datesIn } from '../../src/web/features/daily/days.ts';
import { expectNoFindings } from './support/axe.ts';
import { bringInDays, golfOn } from './support/daily.ts';
import { expect, test } from './support/table.ts';

const WAITING = 'Today’s deal is waiting.';

test('the mark stays until today’s deal is begun in some game, and is back the next day @slow', async ({
  table,
  page,
}) => {
  await page.clock.setFixedTime('2027-02-10T12:00:00Z');
  await table.open('?deal=1');
  await expect(table.button('Menu')).toHaveAccessibleDescription(WAITING);
  await expect(table.button('Daily deal')).toHaveAccessibleDescription(WAITING);
  await table.choose(`Daily deal ${WAITING}`);
  await page.getByRole('combobox').selectOption({ label: 'Spider' });
  await page.getByRole('radio', { name: 'Spider 2' }).click();
  await table.button('Play today’s deal').click();
  await expect(page.locator('.deal-name')).toContainText('Daily deal · Feb 10');
  await expect(page.locator('.daily-mark')).toHaveCount(2);
  await table.pile('stock').click();
  await expect(page.locator('.daily-mark')).toHaveCount(0);
  expect((await table.storedGames()).map(({ link }) => link)).toEqual([
    `deal=${dailyDeal(spider.twoSuits, '2027-02-10')}&game=spider&suits=2`,
  ]);

  await page.clock.setFixedTime('2027-02-11T12:00:00Z');
  await table.setHidden(false);
  await expect(table.button('Menu')).toHaveAccessibleDescription(WAITING);
  await bringInDays(table, [], ['2027-02-11']);
  await expect(page.locator('.daily-mark')).toHaveCount(0);
});

test('a day that is made up by a link fills the month, and a clock that goes back loses nothing @slow', async ({
  table,
  page,
}) => {
  await page.clock.setFixedTime('2027-03-02T12:00:00Z');
  await table.open('?deal=1');
  const missed = golfOn('2027-02-14');
  await bringInDays(
    table,
    [...datesIn('2027-02').filter((date) => date !== '2027-02-14'), '2027-03-01'],
    ['2027-03-02'],
  );
  await table.choose('Daily deal');
  await expect(table.button('March 1, another deal solved')).toBeVisible();
  await page.getByRole('combobox').selectOption({ label: 'Golf' });
  await expect(table.button('March 2, begun')).toBeVisible();
  await expect(page.locator('.rewards')).toContainText('15 days in a row');
  await expect(page.locator('.shelf')).toHaveCount(0);

  await table.open(missed.query);
  await expect(page.locator('.deal-name')).toContainText('Daily deal · Feb 14');
  await table.winWith(missed.first, missed.moves);
  await expect(page.locator('.highlights li')).toHaveText([
    'All of February is solved! The plate “Selbu mittens” is on your shelf.',
    'February 14 is solved 29 days in a row',
    'Your best time with these rules The next best is 1:00:00',
    /solver’s shortest known win/,
  ]);
  await expectNoFindings(page, 'the result');

  await page.clock.setFixedTime('2026-11-05T12:00:00Z');
  await table.reload();
  await table.choose('Daily deal');
  await expect(page.locator('.rewards')).toContainText('Your longest run is 29 days');
  await expect(page.locator('.shelf li')).toHaveText(['Selbu mittens, Feb 2027']);
  await table.button('The month after').click();
  await expect(table.button('February 14, solved')).toBeEnabled();
  await expectNoFindings(page, 'the calendar');
});

test('a shared result is shown through a reload, and compared at the win @slow', async ({
  table,
  page,
  context,
}) => {
  const { first, moves, query } = golfOn('2027-02-10');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime('2027-02-10T12:00:00Z');
  await table.open(`${query}&result=${moves.length + 3}-254-help`);
  await table.reload();
  await expect(page.locator('.to-beat')).toHaveText(`To beat: ${moves.length + 3} moves in 4:14, with help`);
  await table.tool('Hint').click();
  await page.locator('.hint').waitFor();
  await table.winWith(first, moves);
  await expect(page.locator('.highlights li').first()).toHaveText(
    /^You beat the shared result! You took 3 moves fewer, \d:\d\d faster, with help$/,
  );
  await expect(page.locator('.highlights')).toContainText('Today’s deal is solved');

  await table.button('Share result').click();
  await table.button('Copy the result').click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('The result is copied.');
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(lines).toEqual([
    '🃏 Golf',
    'Daily deal · February 10, 2027',
    expect.stringMatching(`^🏆 ${moves.length} moves in \\d:\\d\\d, with help$`),
    'Can you beat it?',
    expect.stringMatching(`/\\${query}&result=${moves.length}-\\d+-help$`),
  ]);
  await page.goto(lines.at(-1));
  await expect(page.locator('.highlights')).toContainText('Level with the shared result');
  await table.button('New deal').click();
  await expect(page.locator('.to-beat')).toHaveCount(0);
});

test('a result that cannot be read leaves the deal alone @slow', async ({ table, page }) => {
  await table.open('?deal=7&result=%3Cb%3E&result=1');
  await expect(page.locator('.deal-name')).toContainText('Deal 7');
  await expect(page.locator('.to-beat, .notice')).toHaveCount(0);
});

test('the solver’s late line moves no button @slow', async ({ table, page }) => {
  const { first, moves, query } = golfOn('2027-02-10');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/assets\/worker-/, (route) => held.then(() => route.continue()));
  await page.setViewportSize({ width: 320, height: 568 });
  await table.open(query);
  await table.winWith(first, moves);
  await expect(page.locator('.solvers-win')).toHaveText('The solver is looking for a short win …');
  const before = await table.button('New deal').boundingBox();
  release();
  await expect(page.locator('.solvers-win')).toContainText(`${moves.length} moves`);
  expect(await table.button('New deal').boundingBox()).toEqual(before);
  await expect(table.button('Review')).toBeInViewport({ ratio: 1 });
});
