import { cardPoint, pilePoint } from './support/aim.ts';
import { dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { dragMove, finger, mouse, pen, stroke } from './support/pointers.ts';
import { expect, PHONE, test } from './support/table.ts';

const practice = dealOf(PRACTICE);
const shifted = ({ x, y }, across: number, down: number) => ({ x: x + across, y: y + down });

test.beforeEach(({ table }) => table.open(practice));

test('a click sends a card to its foundation, or else to a column', async ({ table }) => {
  for (const card of ['AH', '8S', '8S']) await table.card(card).click();
  await table.pile('stock').click();
  await table.expectPosition(positionAfter(practice.first, 'AH-f 8S-3 8S-4 d'));
});

test('a double click plays one card, but turns the stock twice', async ({ table }) => {
  await table.card('AH').dblclick();
  await table.pile('stock').dblclick();
  await table.expectPosition(positionAfter(practice.first, 'AH-f d d'));
});

test('a click without a pointer, as from a screen reader, plays too', async ({ table }) => {
  await table.pile('stock').dispatchEvent('click');
  await table.card('AH').dispatchEvent('click');
  await table.expectPosition(positionAfter(practice.first, 'd AH-f'));
});

test('a pen drags', async ({ table, page }) => {
  await dragMove(page, await pen(page), '8S-4', 3);
  await table.expectIn('column-4', '8S');
});

test('a dragged run keeps the point it was grabbed by', async ({ table, page }) => {
  await table.play('8S-3 d 7H-3');
  const boxes = () => Promise.all(['8S', '7H'].map((card) => table.card(card).boundingBox()));
  const before = await boxes();
  const grab = shifted(before[0], 11, 7);
  await mouse(page).press(grab);
  await mouse(page).move(shifted(grab, 130, 45));
  await expect.poll(boxes).toEqual(before.map((box) => ({ ...box, ...shifted(box, 130, 45) })));
});

test('the waste shows its next card while the top one is dragged', async ({ table, page }) => {
  await table.play('d d');
  const grab = await cardPoint(page, '3S');
  await mouse(page).press(grab);
  await mouse(page).move(shifted(grab, 200, 200));
  const beneath = await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).className, grab);
  expect(beneath).toContain('face-7H');
});

for (const [name, left, share, lands] of [
  ['the left of two legal piles', 3, 0.4, 3],
  ['the right of two legal piles', 3, 0.6, 4],
  ['a legal pile, though it covers more of an illegal one', 4, 0.75, 4],
] as const) {
  test(`a card between columns drops on ${name}`, async ({ table, page }) => {
    const [one, other] = await Promise.all([left, left + 1].map((n) => pilePoint(page, `column-${n}`)));
    await stroke(mouse(page), await cardPoint(page, '8S'), shifted(one, (other.x - one.x) * share, 60));
    await table.expectIn(`column-${lands}`, '8S');
  });
}

test('a card that is put back makes no move and no message', async ({ table, page }) => {
  const grab = await cardPoint(page, '8S');
  await stroke(mouse(page), grab, shifted(grab, 200, 50), grab);
  await table.expectPosition(practice.first);
  await expect(table.notices).toBeEmpty();
});

test('a drag ends when its card is taken away under it', async ({ table, page }) => {
  await table.play('8S-3');
  await mouse(page).press(await cardPoint(page, '8S'));
  await mouse(page).move(await pilePoint(page, 'column-4'));
  await page.keyboard.press('z');
  await table.expectIn('column-1', '8S');
  await mouse(page).release();
  await table.play('d');
  await table.expectPosition(positionAfter(practice.first, 'd'));
});

test('a drag goes on while other piles change', async ({ table, page }) => {
  await mouse(page).press(await cardPoint(page, '8S'));
  await mouse(page).move(await pilePoint(page, 'column-4'));
  await page.keyboard.press('d');
  await mouse(page).release();
  await table.expectPosition(positionAfter(practice.first, 'd 8S-4'));
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a tap with a wobble is still a tap', async ({ table, page }) => {
    const touch = await finger(page);
    for (const point of [await cardPoint(page, 'AH'), await pilePoint(page, 'stock')]) {
      await stroke(touch, point, shifted(point, 6, -5), shifted(point, 9, 8));
    }
    await table.expectPosition(positionAfter(practice.first, 'AH-f d'));
  });

  test('a tap is not followed by a click on whatever has appeared under the finger', async ({
    table,
    page,
  }) => {
    const clicked = await page.evaluateHandle(() => {
      const names = [];
      addEventListener('click', ({ target }) => names.push(target.closest('button')?.ariaLabel ?? 'table'));
      return names;
    });
    await table.card('AH').tap();
    await table.tool('Undo').tap();
    await expect.poll(() => clicked.jsonValue()).toEqual(['Undo']);
  });

  test('a touch that the system cancels puts the card back', async ({ table, page }) => {
    const touch = await finger(page);
    const before = await table.card('8S').boundingBox();
    await touch.press(await cardPoint(page, '8S'));
    await touch.move(await pilePoint(page, 'column-4'));
    await expect.poll(() => table.card('8S').boundingBox()).not.toEqual(before);
    await touch.cancel();
    await expect.poll(() => table.card('8S').boundingBox()).toEqual(before);
    await table.expectPosition(practice.first);
  });

  test('a thumb that rests on the felt does not block a tap', async ({ table, page }) => {
    const client = await page.context().newCDPSession(page);
    const thumb = { id: 0, ...shifted(await cardPoint(page, '8S'), 0, 400) };
    const tip = { id: 1, ...(await cardPoint(page, 'AH')) };
    await client.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb] });
    await client.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb, tip] });
    await client.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [tip] });
    await table.expectIn('foundation-H', 'AH');
  });
});
