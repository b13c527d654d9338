import { hint } from '../../src/index.ts';
import { dealOf } from './support/games.ts';
import { watchQuestions } from './support/questions.ts';
import { fixture, plantStorage } from './support/stored.ts';
import { expect, type Table, test } from './support/table.ts';

const firstMove = (position, style) => hint(position, { style }).moves[0];

function dealWhereStylesDiffer() {
  const deals = Array.from({ length: 50 }, (_, index) => dealOf(index + 1));
  return deals.find(({ first }) => firstMove(first, 'natural') !== firstMove(first, 'expert'));
}

async function chooseStyle(table: Table, name: string) {
  await table.choose('Settings');
  await table.page.getByRole('radio', { name }).click();
  await table.closeDialog();
}

test('hints are natural until the expert is chosen, which lasts @slow', async ({ table, page }) => {
  const game = dealWhereStylesDiffer();
  const expectHint = async (style) => {
    await table.tool('Hint').click();
    await expect(page.locator('.hint')).toHaveAttribute('data-hint', firstMove(game.first, style));
  };
  await table.open(game);
  await expectHint('natural');
  await chooseStyle(table, 'Expert');
  await expect(page.locator('.hint')).toHaveCount(0);
  await expectHint('expert');
  await table.reload();
  await expectHint('expert');
});

test('the coach, the review and the chances take the style, and a lesson is always natural @slow', async ({
  table,
  page,
}) => {
  const questions = await watchQuestions(page);
  const expectAsked = (task, style) =>
    expect.poll(async () => (await questions(task)).map((input) => input.style), task).toEqual([style]);
  await table.open(dealOf(42));
  await chooseStyle(table, 'Expert');
  await table.flipSettings('Coach');
  await table.play('AC-f');
  await table.choose('Review');
  for (const task of ['judge', 'review']) await expectAsked(task, 'expert');
  await expect.poll(async () => (await questions('rank')).at(-1)?.style).toBe('expert');

  await table.open('?lesson=turn-early');
  await table.tool('Hint').click();
  await expectAsked('advise', 'natural');
});

test('settings from before there were styles give the natural one @slow', async ({ table, page }) => {
  await plantStorage(page, fixture('storage-v1'));
  await table.open('?lang=en');
  await table.choose('Settings');
  await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Natural' })).toBeChecked();
});
