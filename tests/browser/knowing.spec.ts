import { solve } from '../../src/index.ts';
import { BLUNDERED, THROWN_AWAY } from '../support/thrown-away.ts';
import { DEAD, dealOf, movesIn, positionAfter } from './support/games.ts';
import { expect, test } from './support/table.ts';

const game = dealOf(THROWN_AWAY.deal, THROWN_AWAY.rules);
const moves = movesIn(THROWN_AWAY.moves);
const lastWinnable = positionAfter(game.first, moves.slice(0, 19));

const blundered = dealOf(BLUNDERED.deal, BLUNDERED.rules);
const blunders = movesIn(BLUNDERED.moves);
const beforeBlunder = positionAfter(blundered.first, blunders.slice(0, 12));

test('a winnable deal is thrown away, the review names the move, and the game is won from there @slow', async ({
  table,
  page,
}) => {
  await table.open(blundered);
  await table.play(blunders);
  await table.button('Could it have come out?').click();
  const review = page.getByRole('region', { name: 'Review' });
  await expect(review).toContainText('The deal could be won. After move 13 it no longer could.');
  await expect(review).toContainText(/Move 13: Mistake Lost here You moved the eight of clubs onto/);
  await expect(review).toContainText('It is better here to ');
  await expect(review).toHaveAttribute('data-review', 'done');
  await table.expectPosition(beforeBlunder);

  await page.getByRole('slider').fill('2');
  await page.keyboard.press('ArrowRight');
  await table.expectPosition(positionAfter(blundered.first, blunders.slice(0, 3)));
  await table.pile('stock').click();
  await expect(table.notices).toContainText('You are looking back');
  await table.button('On to the next remark').click();
  await table.button('Play from here').click();
  await expect(table.figure('moves')).toHaveText('12');
  await table.winWith(beforeBlunder, solve(beforeBlunder).moves);

  const records = (await table.storedGames()).map(({ record }) => record);
  expect(records.map(({ assisted }) => assisted)).toEqual([true, true]);
  expect(records.map(({ played }) => played)).toContain(24);
});

test('"Can it be won?" says that it peeks, follows as a light, goes back and shows the solution @slow', async ({
  table,
  page,
}) => {
  await table.open(`${game.query}&moves=${moves.slice(0, 19).join('.')}`);
  expect((await table.storedGames())[0].record.assisted).toBeUndefined();
  await table.tool('Can it be won?').click();
  await expect(page.getByRole('alert')).toContainText(/Yes, it can be won.*looks at every card/);
  expect((await table.storedGames())[0].record.assisted).toBe(true);

  await page.getByRole('switch', { name: 'Leave it on as a light' }).click();
  await table.play('3S-5 2D-5');
  await expect(table.tool('Can it be won?')).toHaveAccessibleName(/No, not from here/);
  await page.keyboard.press('w');
  await expect(page.getByRole('alert')).toContainText('It could be won 2 moves ago.');
  await table.button('Go back there').click();
  await table.expectPosition(lastWinnable);

  await page.keyboard.press('w');
  await table.button('Show me step by step').click();
  await table.button('Next move').click();
  await expect(table.figure('moves')).toHaveText('20');
  await table.button('Play for me').click();
  await expect(table.figure('moves')).not.toHaveText('20');
  await page.keyboard.press('Space');
  await expect(page.locator('.hint')).toContainText('Solution');
  await expect(table.tool('Can it be won?')).toHaveAccessibleName(/Yes/);
});

test('a hopeless deal is not the player’s fault', async ({ table, page }) => {
  await table.open(dealOf(DEAD));
  await table.play('d');
  await page.keyboard.press('w');
  await expect(page.getByRole('alert')).toContainText('This deal could never be won');
});

test('the stock shows what has been seen, which is no help @slow', async ({ table, page }) => {
  await table.open(game);
  await table.flipSettings('Show the stock cards I have seen');
  await table.play(moves.slice(0, 3));
  await expect(page.locator('.tile:not(.unseen)')).toHaveCount(3);
  await expect(page.locator('.tile.unseen:is([data-card], [class*=tile-])')).toHaveCount(0);
  await table.play(moves.slice(3, 19));
  await expect(page.locator('.tile.unseen')).toHaveCount(0);
  await expect(page.locator('.tile[data-card="3C"]')).toHaveAccessibleName(/comes up on the next pass/);
  expect((await table.storedGames())[0].record.assisted).toBeUndefined();

  await table.play('3S-5');
  await expect(page.locator('.tile[data-card="3C"]')).not.toHaveAccessibleName(/next pass/);
});

test('the coach speaks only at the mistake, names a better move and offers undo @slow', async ({
  table,
  page,
}) => {
  await table.open(blundered);
  await table.flipSettings('Coach');
  await table.play(blunders.slice(0, 13));
  await expect(page.getByRole('alert')).toContainText(/You had a better move.+If you undo, you can \w+ the /);
  await table.button('Undo the move').click();
  await table.expectPosition(beforeBlunder);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the solver’s worker is let go when idle, and another answers the next question', async ({
  table,
  page,
}) => {
  await page.clock.install();
  await table.open(dealOf(7));
  for (const _ of ['first', 'next']) {
    await table.tool('Can it be won?').click();
    await page.locator('[data-verdict=winnable]').waitFor();
    expect(page.workers()).toHaveLength(1);
    await page.clock.fastForward(61_000);
    await expect.poll(() => page.workers().length).toBe(0);
    await table.play('d');
  }
});
