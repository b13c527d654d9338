import { cardPoint } from './support/aim.ts';
import { dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { finger, mouse, stroke } from './support/pointers.ts';
import { expect, PHONE, test, WITH_MOTION } from './support/table.ts';

const practice = dealOf(PRACTICE);
const countAnimations = (page) => page.evaluate(() => document.getAnimations().length);

/** From here on, an animation that starts stays on its first frame. */
async function haltAnimations(page) {
  const client = await page.context().newCDPSession(page);
  await client.send('Animation.enable');
  await client.send('Animation.setPlaybackRate', { playbackRate: 0 });
}

test('with reduced motion, nothing is animated', async ({ table, page }) => {
  await haltAnimations(page);
  await table.open(practice);
  await table.play('AH-f d 8S-6');
  await table.card('5D').click();
  await expect(table.notices).toContainText('nowhere to go');
  expect(await countAnimations(page)).toBe(0);
});

test.describe('with motion', () => {
  test.use(WITH_MOTION);

  test('input is taken while the deal and earlier moves are still in the air', async ({ table, page }) => {
    await haltAnimations(page);
    await table.open(practice);
    await expect(page.locator('[data-flying]')).toHaveCount(28);
    await table.play('8S-3 8S-4 d 7H-4 AH-f 2H-f');
    await table.tool('Undo').click();
    await table.expectPosition(positionAfter(practice.first, '8S-4 d 7H-4 AH-f'));
  });

  test('cards that are turning when motion is reduced show their faces @slow', async ({ table, page }) => {
    await haltAnimations(page);
    await table.open(practice);
    await expect(page.locator('[data-turning]')).toHaveCount(7);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect(page.locator('[data-turning]')).toHaveCount(0);
  });

  test('a tapped card sets off from where it lay', async ({ table, page }) => {
    await table.open(practice);
    await expect.poll(() => countAnimations(page)).toBe(0);
    const before = await table.card('AH').boundingBox();
    await haltAnimations(page);
    await stroke(mouse(page), await cardPoint(page, 'AH'));
    await table.expectIn('foundation-H', 'AH');
    expect(await table.card('AH').boundingBox()).toEqual(before);
  });

  test('a refused card slides back from where it was dropped', async ({ table, page }) => {
    await table.open(practice);
    await expect.poll(() => countAnimations(page)).toBe(0);
    const before = await table.card('8S').boundingBox();
    await haltAnimations(page);
    await table.play('8S-6');
    await expect(table.notices).not.toBeEmpty();
    expect(await table.card('8S').boundingBox()).not.toEqual(before);
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    expect(await table.card('8S').boundingBox()).toEqual(before);
  });
});

test.describe('under a finger', () => {
  test.use({ ...WITH_MOTION, ...PHONE });

  /** Taps the ace, and never lets the frame come after which its move would be made. */
  async function tapBeforeAFrame(table) {
    const { page } = table;
    await table.open(practice);
    await expect.poll(() => countAnimations(page)).toBe(0);
    await page.evaluate(() => (window.requestAnimationFrame = () => 0));
    await stroke(await finger(page), await cardPoint(page, 'AH'));
    await expect
      .poll(async () => (await table.card('AH').boundingBox()).y)
      .toBe((await table.pile('foundation-H').boundingBox()).y);
    await table.expectIn('column-2', 'AH');
  }

  test('a card sets off before its move is made, and the next touch finds it made', async ({
    table,
    page,
  }) => {
    await tapBeforeAFrame(table);
    await stroke(await finger(page), await cardPoint(page, '8S'));
    await table.expectIn('foundation-H', 'AH');
    await page.keyboard.press('d');
    await expect(table.figure('moves')).toHaveText('3');
  });

  test('a move that has set off is kept through a reload', async ({ table }) => {
    await tapBeforeAFrame(table);
    await table.reload();
    await table.expectPosition(positionAfter(practice.first, 'AH-f'));
  });
});
