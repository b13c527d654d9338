import { dealOf } from './support/games.ts';
import { expect, test } from './support/table.ts';

test.beforeEach(({ context }) => context.route('**/worker-*', (route) => route.abort()));

test('"Can it be won?" says that the solver did not start, counts as no help, and can try again', async ({
  table,
  page,
  context,
}) => {
  await table.open(dealOf(2));
  await table.play('d');
  await table.tool('Can it be won?').click();
  await expect(page.getByRole('alert')).toContainText(/No answer just now.*could not be started/);
  expect((await table.storedGames())[0].record.assisted).toBeUndefined();
  await context.unrouteAll();
  await table.button('Try again').click();
  await expect(page.getByRole('alert')).toContainText('Yes, it can be won');
});

test('the first game offers a way back to its own line', async ({ table, page }) => {
  await table.open('?lesson=first-game');
  await table.play('d');
  await expect(page.locator('.lesson')).toContainText('We can’t find the way from here');
  await page.locator('.lesson').getByRole('button', { name: 'Undo' }).click();
  await expect(page.locator('.hint-source')).toBeVisible();
});

test('the coach’s silence does not pass for approval', async ({ table }) => {
  await table.open(dealOf(2));
  await table.flipSettings('Coach');
  await table.play('d');
  await expect(table.notices).toContainText('your move was not checked');
});
