import { dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { expect, test } from './support/table.ts';

const practice = dealOf(PRACTICE);
const begun = positionAfter(practice.first, 'AH-f d');

test('a link sets the deal, the rules and the language', async ({ table, page }) => {
  await table.open('?deal=42&game=klondike&draw=3&passes=3&takeBack=yes&scoring=vegas&lang=nb&utm_source=x');
  await expect(page.getByRole('banner')).toContainText('Vegas 3Utdeling 42');
  await table.expectPosition(dealOf(42).first);
});

test('a link to another game keeps the one in progress, and offers the way back @slow', async ({ table }) => {
  await table.open(practice);
  await table.play('AH-f d');
  for (const linked of [dealOf(2), dealOf(3)]) {
    await table.open(linked);
    await table.expectPosition(linked.first);
    await expect(table.notices).toContainText('The game you were playing is saved.');
  }
  await table.button('Go back to it').click();
  await table.expectPosition(begun);
  await table.reload();
  await table.expectPosition(begun);
});

test('a link resumes its own game, however it is spelt', async ({ table }) => {
  await table.open(practice);
  await table.play('AH-f d');
  await table.open(dealOf(PRACTICE, { draw: 3 }));
  await table.expectPosition(practice.first);
  await table.open(`${practice.query}&passes=unlimited&takeBack=no&draw=1`);
  await table.expectPosition(begun);
});

test('a reload stays with a new deal, and with a link that gave only rules @slow', async ({
  table,
  page,
}) => {
  const name = page.locator('.deal-name');
  const expectReloadKeepsDeal = async () => {
    const before = await name.textContent();
    await table.reload();
    await expect(name).toHaveText(before);
  };
  await table.open('?draw=3');
  await expect(name).toContainText('Draw three');
  await expectReloadKeepsDeal();

  await table.open(practice);
  await table.tool('New game').click();
  await table.button('New deal').click();
  await expect(name).not.toContainText('Your own deck');
  await expectReloadKeepsDeal();
});

test('a bad link names its fault and leaves the game in progress on the table @slow', async ({ table }) => {
  await table.open(practice);
  await table.play('AH-f d');
  for (const [query, fault] of [
    ['?deal=0', '"0" is not a deal number'],
    ['?deal=<b>7</b>', '"<b>7</b>" is not a deal number'],
    ['?deal=1&draw=2', '"draw" cannot be "2". It can be: 1, 3.'],
    ['?deal=1&game=poker', '"game" cannot be "poker"'],
    ['?lang=sv', '"lang" cannot be "sv"'],
    [practice.query.slice(0, -2), 'The deck has 51 cards'],
    [practice.query.replace('AH', 'KS'), 'More than once: KS. Missing: AH.'],
    [`${practice.query}&deal=1`, 'more than one of a deal number'],
  ]) {
    await table.open(query);
    await expect(table.notices).toContainText('That link does not work.');
    await expect(table.notices).toContainText(fault);
    await table.expectPosition(begun);
  }
});

test('a link with moves shows the same table to someone who has played that deal, and keeps their game @slow', async ({
  table,
}) => {
  const link = `${practice.query}&moves=AH-f`;
  await table.open(practice);
  await table.play('AH-f d');
  await table.open(link);
  await table.expectPosition(positionAfter(practice.first, 'AH-f'));
  await table.play('8S-3');
  await table.reload();
  await table.expectPosition(positionAfter(practice.first, 'AH-f 8S-3'));

  await table.open(link);
  await table.expectPosition(positionAfter(practice.first, 'AH-f'));
  await table.button('Go back to it').click();
  await table.expectPosition(positionAfter(practice.first, 'AH-f 8S-3'));
  await table.open(practice);
  await table.expectPosition(begun);
});

test.describe('the guide', () => {
  const expectLanguage = (page, language: string) =>
    expect(page.locator('html:has(.table)')).toHaveAttribute('lang', language);

  for (const [how, locale, query] of [
    ['the browser', 'nb-NO', ''],
    ['a link', 'en-GB', '?lang=nb'],
  ]) {
    test.describe(() => {
      test.use({ locale });
      test(`in English leaves a game that ${how} made Norwegian as it is @slow`, async ({ table, page }) => {
        await table.open(query);
        await table.tool('Meny').click();
        for (const name of ['Veiledning', 'English']) await page.getByRole('link', { name }).click();
        await page.locator('header nav a').first().click();
        await expectLanguage(page, 'nb');
        await table.reload();
        await expectLanguage(page, 'nb');
      });
    });
  }

  test('gives its language to a reader who comes to the game from there', async ({ page }) => {
    await page.goto('guide/nb/klondike.html');
    await page.locator('header nav a').first().click();
    await expectLanguage(page, 'nb');
  });
});
