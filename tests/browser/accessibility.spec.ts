import { LESSONS } from '../../src/games/klondike/lessons.ts';
import { BLUNDERED } from '../support/thrown-away.ts';
import { expectNoFindings } from './support/axe.ts';
import { dealOf } from './support/games.ts';
import { expect, test } from './support/table.ts';

test.use({ viewport: { width: 390, height: 760 } });

test('axe finds nothing in the dialogs @slow', async ({ table, page }) => {
  await table.open('?deal=42&passes=1&takeBack=yes&scoring=vegas&moves=AC-f');
  await table.tool('Menu').click();
  await expectNoFindings(page, 'Menu');
  await table.closeDialog();
  await table.tool('New game').click();
  await table.button('Restart this deal').click();
  await table.play('d');
  await table.tool('New game').click();
  await expectNoFindings(page, 'the games');
  await table.button('Klondike: Rules').click();
  await page.getByText('Change the rules').click();
  await expectNoFindings(page, 'New game');
  for (const entry of [
    'Daily deal',
    'Learn to play',
    'Statistics',
    'Legal moves',
    'Share',
    'Backup',
    'Settings',
    'Solve my game',
  ]) {
    await table.closeDialog();
    await table.choose(entry);
    await expectNoFindings(page, entry);
  }
  await table.button(/In the middle of a game/).click();
  await expectNoFindings(page, 'the position editor');
});

test('axe finds nothing at the table or in the guide @slow', async ({ table, page }) => {
  const moves = BLUNDERED.moves.split(' ');
  await table.open(`?deal=${BLUNDERED.deal}&draw=3&moves=${moves.slice(0, 12).join('.')}`);
  await table.flipSettings('Coach', 'Show the stock cards');
  await table.tool('Hint').click();
  await page.locator('.hint').waitFor();
  await expectNoFindings(page, 'a hint');
  await table.play(moves[12]);
  await table.button('Keep the move').waitFor();
  await expectNoFindings(page, 'the coach');
  await table.flipSettings('Coach');
  await table.play(moves.slice(13));
  await table.button('Could it have come out?').waitFor();
  await expectNoFindings(page, 'stuck');
  await table.tool('Can it be won?').click();
  await table.button('Go back there').waitFor();
  await expectNoFindings(page, 'a verdict');
  await table.choose('Review');
  await page.locator('[data-review=done]').waitFor();
  await expectNoFindings(page, 'the review');
  await table.button('Close').click();
  await table.choose('Solve my game');
  await table.button(/^Just dealt/).click();
  await page.getByRole('textbox').pressSequentially('TC AC 4C 8S KS QH 9H');
  await table.button('Done').click();
  await page.locator('.answer b').waitFor();
  await expectNoFindings(page, 'the odds');
  await table.button('I can undo').click();
  await page.locator('.step b').waitFor();
  await expectNoFindings(page, 'a large step');
  await table.button('The whole list').click();
  await expectNoFindings(page, 'the list of steps');
  await table.closeDialog();
  await table.button('Done, next').click();
  await page.locator('.card-picker').waitFor();
  await expectNoFindings(page, 'naming cards');
  await table.choose('Learn to play');
  await table.button(/Your first game/).click();
  await expectNoFindings(page, 'a lesson');
  await page.goto('guide/nb/klondike.html');
  await expectNoFindings(page, 'the guide');
});

test('a blind player hears the table and the moves, and wins by keys alone @slow', async ({
  table,
  page,
}) => {
  const { start, follow } = LESSONS['first-game'];
  const heard = page.getByRole('log').locator('p').last();
  await table.open(`${dealOf(start.deck).query}&lang=nb`);
  await page.keyboard.press('t');
  await expect(heard).toContainText('Kolonne 1: kløver ess. Kolonne 2: 1 skjult kort, kløver to.');
  await page.keyboard.press('m');
  await expect(heard).toContainText('2 mulige trekk. Flytt kløver ess fra kolonne 1');
  await page.keyboard.press('d');
  await expect(heard).toHaveText('Snu fra trekkbunken. Nå vises hjerter seks.');
  await page.keyboard.press('z');
  await expect(heard).toHaveText('Angret: Snu fra trekkbunken.');

  for (const move of follow) {
    await table.button('Mulige trekk').press('Enter');
    await page.locator(`[data-move="${move}"]`).press('Enter');
    if (move !== '2C-f') continue;
    await expect(heard).toContainText('Nå vises hjerter åtte.');
    await expect(table.button('Mulige trekk')).toBeFocused();
  }
  await expect(heard).toContainText('Nå kan resten legges opp');
  await table.button('Legg opp resten').press('Enter');
  await expect(page.getByRole('alert')).toContainText('Kabalen gikk opp!');
  await expect(page.getByRole('alert')).toBeFocused();
  await expectNoFindings(page, 'a win');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(table.pile('stock')).toBeFocused();
});

test('left hand, four colours, card faces, sounds and letter keys follow their settings @slow', async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
  });
  const leftOf = async (pile) => (await table.pile(pile).boundingBox()).x;
  const picture = () => table.card('TC').screenshot();
  await table.open(dealOf(42));
  await table.play('d');
  expect(await page.evaluate(() => window.sounds)).toBe(0);
  expect(await leftOf('stock')).toBeLessThan(await leftOf('foundation-C'));

  await table.flipSettings('Sounds', 'Four colours');
  await table.choose('Settings');
  await page.getByRole('radio', { name: 'Left hand' }).check();
  await table.closeDialog();
  await table.play('d');
  expect(await page.evaluate(() => window.sounds)).toBe(1);
  expect(await leftOf('stock')).toBeGreaterThan(await leftOf('foundation-S'));

  const large = await picture();
  await table.choose('Settings');
  await page.getByRole('radio', { name: 'Classic' }).click();
  await page.getByText('Playing by keyboard').click();
  await page.getByRole('switch', { name: 'Letter keys' }).click();
  await table.closeDialog();
  expect(await picture()).not.toEqual(large);
  await page.keyboard.press('d');
  await expect(table.figure('moves')).toHaveText('2');
  await table.pile('column-1').press('d');
  await expect(table.figure('moves')).toHaveText('3');
});
