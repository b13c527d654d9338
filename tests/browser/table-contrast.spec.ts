import { TABLE_NAMES } from '../../src/web/art/look-names.ts';
import { changeSettings, choosePhoto, jpegOf } from './support/looks.ts';
import { expect, test } from './support/table.ts';

/** The ratios of WCAG 2: 4.5 for text and 3 for marks. An empty place is only to be found, not read. */
const LEAST = { text: 4.5, hint: 3, card: 3, slot: 1.35 };

/** Leaves the table, the bars behind the text, and the empty places. It replaces the tests' plain table. */
function bareTheTable() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    .card, .stock-count, .tray, .hint-marks, .slot *, .daily-mark, .app svg { visibility: hidden !important }
    .app * { -webkit-text-fill-color: transparent }`);
  document.adoptedStyleSheets = [sheet];
}

/** The worst contrast of each kind, between the page's own colours and the pixels of a screenshot. */
async function contrastsIn(screenshot: string) {
  const bytes = Uint8Array.from(atob(screenshot), (character) => character.charCodeAt(0));
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  const linear = Array.from({ length: 256 }, (_, level) =>
    level <= 10 ? level / 3295 : ((level / 255 + 0.055) / 1.055) ** 2.4,
  );
  const luminance = (red, green, blue) =>
    0.2126 * linear[red] + 0.7152 * linear[green] + 0.0722 * linear[blue];
  const ofColour = (colour: string) => luminance(...colour.match(/\d+/gu).map(Number));
  const ratio = (one, other) => (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);
  const percentile = ({ x, y, width, height }, share: number) => {
    const { data } = context.getImageData(x, y, width, height);
    const levels = Float32Array.from({ length: data.length / 4 }, (_, at) =>
      luminance(data[4 * at], data[4 * at + 1], data[4 * at + 2]),
    );
    return levels.toSorted()[Math.floor((levels.length - 1) * share)];
  };
  const all = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((each) => each.getBoundingClientRect().width > 2);

  const text = all('.scoreboard *, .toolbar *')
    .filter((each) => each.matches('svg') || [...each.childNodes].some((node) => node instanceof Text))
    .map((each) =>
      ratio(ofColour(getComputedStyle(each).color), percentile(each.getBoundingClientRect(), 0.98)),
    );
  const slots = all('[data-pile^=foundation] .slot').map((slot) => slot.getBoundingClientRect());
  const slot = slots.map(({ x, y, height }) => {
    const strip = (inset: number) =>
      percentile({ x: Math.round(x) + inset, y: y + 8, width: 1, height: height - 16 }, 0.5);
    return ratio(Math.max(strip(0), strip(1)), strip(5));
  });
  for (const { x, y, width, height } of all('.slot').map((each) => each.getBoundingClientRect()))
    context.clearRect(x - 1, y - 1, width + 2, height + 2);
  // A star or a lit window is too small to hide anything.
  const brightest = percentile(document.querySelector('.table').getBoundingClientRect(), 0.998);
  const styleOf = (selector: string) => getComputedStyle(document.querySelector(selector));
  return {
    text: text.length > 5 ? Math.min(...text) : 0,
    slot: slot.length === 4 ? Math.min(...slot) : 0,
    hint: ratio(ofColour(styleOf('.hint-marks').getPropertyValue('--mark-rgb')), brightest),
    card: ratio(ofColour(styleOf('.card').backgroundColor), brightest),
  };
}

test('every table, and a white photo, keeps the contrast in both themes @slow', async ({ table, page }) => {
  await table.open('?deal=42');
  await table.choose('Cards and table');
  await choosePhoto(page, 'table', await jpegOf(page, { width: 64, height: 64, colours: ['white'] }));
  await expect(page.locator('html')).toHaveAttribute('data-table', 'photo');
  await table.closeDialog();
  await table.tool('Hint').click();
  await page.locator('.hint-marks').waitFor({ state: 'attached' });
  await page.mouse.move(0, 200);
  await page.evaluate(bareTheTable);

  for (const viewport of [
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(viewport);
    for (const theme of ['light', 'dark']) {
      for (const name of [...TABLE_NAMES, 'photo']) {
        await changeSettings(page, { theme, table: name });
        await expect(page.locator('html')).toHaveAttribute('data-table', name);
        const found = await page.evaluate(contrastsIn, (await page.screenshot()).toString('base64'));
        for (const [kind, least] of Object.entries(LEAST))
          expect
            .soft(found[kind], `${kind} on ${name}, ${theme}, ${viewport.width} wide`)
            .toBeGreaterThanOrEqual(least);
      }
    }
  }
});
