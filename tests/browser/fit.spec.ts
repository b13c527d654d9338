import { dealOf, LONGEST_COLUMN, positionAfter } from './support/games.ts';
import { expect, test } from './support/table.ts';

const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [3840, 2160],
];
/** Of a card's width. Large cards have a smaller index. */
const SMALLEST_STRIP = { small: 0.29, large: 0.235 };

/** Everything that does not fit or cannot be read, in words. */
function faults(smallestStrip) {
  const found = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) found.push('the page scrolls');
  const table = document.querySelector('.table').getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const isInside = (box, { left, top, right, bottom }) =>
    box.left >= left - 0.5 && box.top >= top - 0.5 && box.right <= right + 0.5 && box.bottom <= bottom + 0.5;

  for (const element of document.querySelectorAll(
    '.card, .slot, .tile, .stock-count, nav button, .figures',
  )) {
    const box = element.getBoundingClientRect();
    if (!isInside(box, screen)) found.push(`${element.className} leaves the screen`);
    if (element.closest('.table') && !isInside(box, table))
      found.push(`${element.className} leaves the table`);
  }
  for (const card of document.querySelectorAll('[data-pile^=column] [data-card]:has(+ .card)')) {
    const { top, width } = card.getBoundingClientRect();
    const strip = (card.nextElementSibling.getBoundingClientRect().top - top) / width;
    if (strip < smallestStrip[width < 70 ? 'small' : 'large'])
      found.push(`${card.dataset.card} shows ${strip.toFixed(3)} of its width`);
  }
  for (const card of document.querySelectorAll('[data-card]')) {
    const { left, top, width } = card.getBoundingClientRect();
    const onTop = document.elementFromPoint(left + width * 0.15, top + width * 0.15);
    if (onTop !== card) found.push(`${card.dataset.card} has its index under ${onTop?.className}`);
  }
  return found;
}

for (const openCards of [false, true]) {
  test(`a 19-card column fits every screen${openCards ? ', with open cards' : ''} @slow`, async ({
    table,
    page,
  }) => {
    const deal = dealOf(LONGEST_COLUMN.deck, { openCards, scoring: 'vegas' });
    await table.open(`${deal.query}&moves=${LONGEST_COLUMN.line.replaceAll(' ', '.')}`);
    await table.expectPosition(positionAfter(deal.first, LONGEST_COLUMN.line));
    await expect(table.pile('column-7').locator('.card')).toHaveCount(19);

    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(faults, SMALLEST_STRIP), `${width} × ${height}`).toEqual([]);
    }
  });
}

test('the table follows the window, with the three cards of the waste fanned @slow', async ({
  table,
  page,
}) => {
  await table.open(dealOf(1, { draw: 3 }));
  await table.play('d d');
  await expect(table.pile('waste').locator('[data-card]')).toHaveCount(3);
  for (const [width, height] of SIZES.slice(0, -1)) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(faults, SMALLEST_STRIP), `${width} × ${height}`).toEqual([]);
  }
});

test('the dialogs fit the smallest screens in Norwegian @slow', async ({ table, page }) => {
  await table.open('?lang=nb');
  for (const [width, height] of SIZES.slice(0, 2)) {
    await page.setViewportSize({ width, height });
    for (const name of ['Ny kabal', 'Regler', 'Innstillinger']) {
      await (name === 'Innstillinger' ? table.choose(name) : table.tool('Ny kabal').click());
      if (name === 'Regler') await table.button('Sjuer: Regler').click();
      if (name !== 'Ny kabal') await page.locator('summary').first().click();
      await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 });
      const overflow = await page
        .locator('.dialog-body')
        .evaluate((body) => body.scrollWidth - body.clientWidth);
      expect(overflow).toBe(0);
      await table.closeDialog();
    }
  }
});
