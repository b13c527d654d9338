import { dealOf } from './support/games.ts';
import { expect, PHONE, test, WITH_MOTION } from './support/table.ts';

test.use(PHONE);

const choice = (page, group: string, name: string) =>
  page.getByRole('group', { name: group }).getByRole('radio', { name, exact: true });

test('the text grows at once, with its buttons still under the finger, and stays large @slow', async ({
  table,
  page,
}) => {
  const height = async () => (await table.figure('moves').boundingBox()).height;
  await table.open(dealOf(7));
  const normal = await height();
  await table.choose('Settings');
  await table.button('Looks').click();
  const largest = choice(page, 'Text size', 'Largest');
  const before = await largest.boundingBox();
  await largest.check();
  expect(Math.abs((await largest.boundingBox()).y - before.y)).toBeLessThan(5);
  await table.reload();
  expect(await height()).toBeGreaterThan(1.25 * normal);
});

test('the stock lies in the corner that the settings name @slow', async ({ table, page }) => {
  const cornerOf = async (part, whole) => {
    const [{ x, y }, around] = [await part.boundingBox(), await whole.boundingBox()];
    return `${y - around.y > around.height / 2 ? 'bottom' : 'top'} ${x - around.x > around.width / 2 ? 'right' : 'left'}`;
  };
  await table.open(dealOf(7));
  await table.choose('Settings');
  for (const [hand, place, sentence, corner] of [
    ['Right hand', 'At the top', 'top left', 'top left'],
    ['Left hand', 'At the top', 'top right', 'top right'],
    ['Left hand', 'At the bottom', 'left thumb', 'bottom left'],
    ['Right hand', 'At the bottom', 'right thumb', 'bottom right'],
  ]) {
    await page.getByRole('radio', { name: hand }).check();
    await page.getByRole('radio', { name: place }).check();
    await expect(page.locator('.stock-sample')).toContainText(sentence);
    expect(await cornerOf(page.locator('.stock-mark'), page.locator('.stock-sample svg'))).toBe(corner);
    await expect.poll(() => cornerOf(table.pile('stock'), page.locator('.stage'))).toBe(corner);
  }
});

test('a setting names the games that it applies to, at any table @slow', async ({ table, page }) => {
  await table.open('?game=spider&deal=1');
  await table.choose('Settings');
  await expect(page.getByRole('switch', { name: /^Coach.+only to Klondike\.$/ })).toBeAttached();
  await expect(
    page.getByRole('switch', { name: /^Send cards up.+Klondike, FreeCell,? and Yukon\.$/ }),
  ).toBeAttached();
  await table.button('Figures').click();
  await expect(page.getByRole('switch', { name: 'Show the clock' })).toBeInViewport();
});

test.describe('with motion', () => {
  test.use(WITH_MOTION);

  test('a card shows each speed, unless motion is reduced @slow', async ({ table, page }) => {
    await table.open(dealOf(7));
    await table.choose('Settings');
    await page.locator('.sample-card').evaluate((card) => {
      window.flights = [];
      card.animate = (_, { duration }) => window.flights.push(duration);
    });
    for (const speed of ['Slow', 'Normal', 'Fast']) await choice(page, 'Speed of the cards', speed).check();
    const [slow, normal, fast] = await page.evaluate(() => window.flights);
    expect(slow).toBeGreaterThan(normal);
    expect(normal).toBeGreaterThan(fast);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect(page.getByRole('dialog')).toContainText('set to reduce motion');
    await expect(page.locator('.sample-card')).toHaveCount(0);
  });
});

test('the clock changes its own text once a second, and nothing else on the scoreboard @slow', async ({
  table,
  page,
}) => {
  await table.freezeTime();
  await table.open(dealOf(7));
  await table.pile('stock').click();
  await page.clock.runFor(3000);
  await page.locator('.scoreboard .daily-mark').waitFor();
  await page.locator('.scoreboard').evaluate((scoreboard) => {
    window.changes = [];
    new MutationObserver((all) => window.changes.push(...all.map(({ type }) => type))).observe(scoreboard, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    // Drawing the scoreboard anew would write its numbers anew.
    const format = Object.getOwnPropertyDescriptor(Intl.NumberFormat.prototype, 'format');
    window.numbersWritten = 0;
    Object.defineProperty(Intl.NumberFormat.prototype, 'format', {
      get() {
        window.numbersWritten++;
        return format.get.call(this);
      },
    });
  });
  await page.clock.runFor(3000);
  expect(await page.evaluate(() => window.changes)).toEqual(Array(3).fill('characterData'));
  expect(await page.evaluate(() => window.numbersWritten)).toBe(0);
});
