import { dealOf, PRACTICE } from './support/games.ts';
import { expect, type Table, test } from './support/table.ts';

test.use({ isPlain: false });

// The page's policy lets nothing fetch a blob, so they are caught as they are given addresses.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const addressOf = URL.createObjectURL.bind(URL);
    window.blobs = new Map();
    URL.createObjectURL = (blob) => {
      const url = addressOf(blob);
      window.blobs.set(url, blob);
      return url;
    };
    const revoke = URL.revokeObjectURL.bind(URL);
    URL.revokeObjectURL = (url) => {
      window.blobs.delete(url);
      revoke(url);
    };
  }),
);

const pictureOf = (table: Table, card: string) =>
  table.card(card).evaluate((element) => {
    const url = /url\("(.*)"\)/u.exec(getComputedStyle(element).backgroundImage)[1];
    return window.blobs.get(url).text();
  });

for (const [locale, language, undo] of [
  ['nb-NO', 'nb', 'Angre'],
  ['nn', 'nb', 'Angre'],
  ['no', 'nb', 'Angre'],
  ['en-US', 'en', 'Undo'],
  ['de-DE', 'en', 'Undo'],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`gets ${language}`, async ({ table, page }) => {
      await table.open();
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(table.tool(undo)).toBeVisible();
    });
  });
}

test('a switch of language outranks the link, and lasts @slow', async ({ table, page }) => {
  await table.open(`${dealOf(PRACTICE).query}&lang=en`);
  await table.choose('Settings');
  await page.getByLabel('Norsk').check();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Innstillinger');
  await table.reload();
  await table.card('5D').click();
  await expect(table.notices).toContainText(/ruter fem/iu);
});

test('the letters on the cards follow the language until they are chosen @slow', async ({ table, page }) => {
  // The letters are drawn as paths, so the pictures are compared.
  const picture = (card: string) => pictureOf(table, card);
  await table.freezeTime();
  await table.open(dealOf(PRACTICE));
  const [englishAce, nine] = [await picture('AH'), await picture('9H')];
  await table.choose('Settings');
  await page.getByLabel('Norsk').check();
  await expect(page.getByLabel('E Kn D K')).toBeChecked();
  expect(await picture('AH')).not.toBe(englishAce);
  expect(await picture('9H')).toBe(nine);

  await page.getByLabel('A J Q K').check();
  await table.reload();
  expect(await picture('AH')).toBe(englishAce);
});

test('the cards become bitmaps, which are made anew for another size @slow', async ({ table, page }) => {
  await table.freezeTime();
  await table.open(dealOf(PRACTICE));
  const settledPicture = async () => {
    await expect.poll(() => pictureOf(table, 'KS')).toContain('<svg');
    await page.clock.runFor(1000);
    await expect.poll(() => pictureOf(table, 'KS'), { timeout: 120_000 }).toMatch(/^.PNG/u);
    return pictureOf(table, 'KS');
  };
  const large = await settledPicture();
  await page.setViewportSize({ width: 400, height: 640 });
  expect((await settledPicture()).length).toBeLessThan(large.length);
});

test('a browser that scrambles its canvas is not asked for bitmaps', async ({ table, page }) => {
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = () => new ImageData(1, 1);
    CanvasRenderingContext2D.prototype.drawImage = () =>
      reportError(new Error('A card was drawn on the canvas'));
  });
  await table.freezeTime();
  await table.open(dealOf(PRACTICE));
  await page.clock.runFor(2000);
  expect(await pictureOf(table, 'KS')).toContain('<svg');
});

test('the theme follows the system until it is chosen @slow', async ({ table, page }) => {
  const felt = () => page.evaluate(() => getComputedStyle(document.body).backgroundImage);
  await table.open();
  const light = await felt();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(felt).not.toBe(light);
  await table.choose('Settings');
  await page.getByRole('radio', { name: 'Light' }).check();
  await table.reload();
  expect(await felt()).toBe(light);
});
