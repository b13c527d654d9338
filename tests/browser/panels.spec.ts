import { GAME_IDS } from '../../src/games/books.ts';
import { DEAD, dealOf, LONGEST_COLUMN } from './support/games.ts';
import { expect, test } from './support/table.ts';

const SIZES = [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: 1180, height: 820 },
];
const longest = `${dealOf(LONGEST_COLUMN.deck).query}&moves=${LONGEST_COLUMN.line.replaceAll(' ', '.')}`;

/** The piles that a panel lies over, and whether it is cut off. */
function faults() {
  const panel = document.querySelector('.panels').getBoundingClientRect();
  const covered = [...document.querySelectorAll('[data-pile]:not([hidden]) > .card')].filter((card) => {
    const { left, right, top, bottom } = card.getBoundingClientRect();
    return (
      left < panel.right - 1 && right > panel.left + 1 && top < panel.bottom - 1 && bottom > panel.top + 1
    );
  });
  const isCut = panel.top < 0 || panel.left < 0 || panel.right > innerWidth || panel.bottom > innerHeight;
  return [...covered.map((card) => card.parentElement.dataset.pile), ...(isCut ? ['cut off'] : [])];
}

async function expectClearAtEachSize(page) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(faults), JSON.stringify(size)).toEqual([]);
  }
}

for (const query of [...GAME_IDS.map((game) => `?game=${game}&deal=3`), longest]) {
  test(`a hint covers no card in ${query.slice(0, 22)} @slow`, async ({ table, page }) => {
    await table.open(`${query}&lang=nb`);
    await page.keyboard.press('h');
    await expect(page.locator('[data-hint]')).toBeVisible();
    await expectClearAtEachSize(page);
  });
}

test('the panel of a stuck game covers no card, wherever the stock lies @slow', async ({ table, page }) => {
  await table.open(`${dealOf(DEAD).query}&moves=${'d.'.repeat(24)}d&lang=nb`);
  await table.expectStatus('stuck');
  await expectClearAtEachSize(page);
  await page.evaluate(() => localStorage.setItem('sjuerkabal.settings', '{"stockPlace":"bottom"}'));
  await table.reload();
  await table.expectStatus('stuck');
  await expectClearAtEachSize(page);
});

test('a stuck panel waits for a notice, and shows all its buttons in the largest text @slow', async ({
  table,
  page,
}) => {
  await page.setViewportSize(SIZES[0]);
  await table.open(dealOf(1));
  await table.play('d');
  await page.evaluate(() => localStorage.setItem('sjuerkabal.settings', '{"textSize":"largest"}'));
  await table.open(`${dealOf(DEAD).query}&moves=${'d.'.repeat(24)}d&lang=nb`);
  await table.expectStatus('stuck');
  await expect(page.locator('.panel')).toHaveCount(0);
  await page.locator('.notice .close').click();
  await expect(table.button('Ny utdeling')).toBeInViewport({ ratio: 1 });
  await expectClearAtEachSize(page);
});

test('the cards take their room back when a panel is closed, or a few moves after it @slow', async ({
  table,
  page,
}) => {
  await page.setViewportSize(SIZES[0]);
  await table.open(longest);
  const end = async () => (await table.card('AS').boundingBox()).y;
  const free = await end();
  await page.keyboard.press('h');
  await expect.poll(end).toBeLessThan(free);
  await page.locator('.hint .close').click();
  await expect.poll(end).toBe(free);

  await page.keyboard.press('h');
  await expect.poll(end).toBeLessThan(free);
  await page.keyboard.press('z');
  await page.keyboard.press('y');
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  expect(await end()).toBeLessThan(free);
  await table.play('d d d');
  await expect.poll(end).toBe(free);
});

test('Spider shades the cards that cannot move @slow', async ({ table }) => {
  await table.open('?game=spider&suits=2&deal=3&moves=3:3H-5');
  await expect(table.pile('column-5').locator('.face-up')).toHaveCount(2);
  await expect(table.page.locator('.covered')).toHaveCount(0);
  await table.play('d');
  await expect(table.pile('column-5').locator('.covered')).toHaveCount(2);
  await expect(table.page.locator('.top.covered')).toHaveCount(0);
});
