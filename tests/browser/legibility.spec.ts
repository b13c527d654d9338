import type { Page } from '@playwright/test';
import { BLUNDERED } from '../support/thrown-away.ts';
import { dealOf } from './support/games.ts';
import { legibilityFaults } from './support/legibility.ts';
import { expect, test } from './support/table.ts';

// Norwegian has the longer words.
test.use({ locale: 'nb', viewport: { width: 320, height: 568 } });

const PHONES = [
  [320, 568],
  [568, 320],
];
const LARGER = [
  [844, 390],
  [390, 844],
  [820, 1180],
  [1180, 820],
  [1440, 900],
];
const FRAME = '.scoreboard, .toolbar, .dock';
const blundered = `${dealOf(BLUNDERED.deal, BLUNDERED.rules).query}&moves=${BLUNDERED.moves.replaceAll(' ', '.')}`;

/** As another tab would. */
function changeSettings(changes: object) {
  const key = 'sjuerkabal.settings';
  localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), ...changes }));
  dispatchEvent(new StorageEvent('storage', { key }));
}

/** Without a GPU, drawing the cards anew at each size would take most of the time. */
function leaveOutCards() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.stage { content-visibility: hidden } dialog { box-shadow: none !important }');
  document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
}

async function expectLegible(page: Page, selector: string, sizes = PHONES) {
  await page.evaluate(leaveOutCards);
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(legibilityFaults, selector), `${width} × ${height}`).toEqual([]);
  }
}

test('the longest deal number, every figure and every tool can be read on every screen @slow', async ({
  table,
  page,
}) => {
  await page.addInitScript(changeSettings, { showChance: true, carryBalance: true });
  await table.open(dealOf(999_999_999, { draw: 3, scoring: 'vegas' }));
  await expect(page.locator('[data-figure]')).toHaveCount(5);
  for (const size of [...PHONES, ...LARGER]) {
    await expectLegible(page, FRAME, [size]);
    await expect(page.getByText('Utdeling 999 999 999')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.toolbar span:visible')).toHaveCount(6);
  }
});

test('a tablet gets larger labels than a phone, in a low bar when it is turned sideways @slow', async ({
  table,
  page,
}) => {
  const labelSize = () =>
    table.tool('Angre').evaluate((tool) => Number.parseFloat(getComputedStyle(tool).fontSize));
  await table.open(dealOf(999_999_999, { scoring: 'standard' }));
  await page.setViewportSize({ width: 820, height: 1180 });
  expect(await labelSize()).toBeGreaterThanOrEqual(16);
  await page.setViewportSize({ width: 1180, height: 820 });
  expect(await labelSize()).toBeGreaterThanOrEqual(15);
  expect((await page.locator('.stage').boundingBox()).height).toBeGreaterThanOrEqual(768);
});

test('the dialogs can be read on the smallest screens @slow', async ({ table, page }) => {
  await table.open(blundered);
  const openMenu = () => page.locator('.toolbar button').last().dispatchEvent('click');
  await openMenu();
  await expectLegible(page, 'dialog', [...PHONES, [844, 390]]);
  for (const [entry, lastPart] of [
    ['Innstillinger', '.credits'],
    ['Statistikk', '.history'],
    ['Dagens kabal', '.calendar'],
    ['Lær å legge kabal', '.entries'],
    ['Mulige trekk', '.move-list'],
    ['Del', '.qr-code'],
    ['Sikkerhetskopi', '.file'],
    ['Løs kabalen min', 'textarea'],
  ]) {
    await page.locator('.entries button', { hasText: new RegExp(`^${entry}`, 'u') }).dispatchEvent('click');
    await page.locator(`dialog ${lastPart}`).first().waitFor({ state: 'attached' });
    await expectLegible(page, 'dialog');
    if (entry === 'Del') await expect(page.locator(lastPart)).toBeInViewport({ ratio: 0.99 });
    await openMenu();
  }
});

test('the editor keeps its buttons in view beside a message, and the docks hold their words @slow', async ({
  table,
  page,
}) => {
  await table.open('?lesson=first-game');
  await expectLegible(page, FRAME);
  await table.choose('Løs kabalen min');
  await table.button(/^Midt i en kabal/).click();
  await page.locator('[data-pick=KS]').click();
  await table.button('Ferdig').click();
  await page.locator('.fault').waitFor();
  for (const size of PHONES) {
    await expectLegible(page, 'dialog', [size]);
    await expect(table.button('Ferdig')).toBeInViewport({ ratio: 1 });
  }
  await table.closeDialog();
  await table.choose('Løs kabalen min');
  await table.button(/^Nettopp/).click();
  await page.getByRole('textbox').pressSequentially('TC AC 4C 8S KS QH 9H');
  await table.button('Ferdig').click();
  await page.locator('[data-stage=done] b').waitFor();
  await expectLegible(page, FRAME);
  await table.button('Jeg kan angre').click();
  await page.locator('.step b').waitFor();
  await expectLegible(page, FRAME);
  await table.button('Gjort, neste').click();
  await page.locator('.dock [data-pick=KS]').waitFor();
  await expectLegible(page, FRAME);
});

test('the review shows all its words on a phone, and the move’s in large text @slow', async ({
  table,
  page,
}) => {
  await table.open(blundered);
  await table.choose('Analyse');
  await page.locator('.review .accuracy-ring').waitFor();
  await expectLegible(page, '.dock');
  for (const [width, height] of [
    [844, 390],
    [390, 844],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of ['[role=status]', '.next-move', '.comparison'])
      await expect(page.locator(`.review ${part}`)).toBeInViewport({ ratio: 0.99 });
  }

  await page.evaluate(changeSettings, { textSize: 'largest' });
  await page.getByRole('slider').fill('11');
  await page.getByRole('slider').fill('12');
  await expect(page.locator('.next-move .soft')).toBeInViewport({ ratio: 0.99 });

  // The dock grows with the text, and must still leave the cards room.
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(async () => (await page.locator('.stage').boundingBox()).height).toBeGreaterThan(300);
});
