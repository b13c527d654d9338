import type { Page } from '@playwright/test';
import { tapQuickly } from './support/pointers.ts';
import { expect, PHONE, type Table, test, WITH_MOTION } from './support/table.ts';

const ONE_CARD_LEFT = '?position=KCKDKHQS...KS.......1';

const expectPhase = (page: Page, phase: string) =>
  expect(page.locator('.celebration')).toHaveAttribute('data-phase', phase);
const turnsTaken = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('sjuerkabal.settings')).celebrationsShown);

async function win(table: Table) {
  await table.open(ONE_CARD_LEFT);
  await table.card('KS').tap();
  await table.expectStatus('won');
}

async function expectPicture(page: Page, name: string) {
  await expectPhase(page, 'resting');
  await expect(page.locator('body')).toHaveAttribute('data-celebration', name);
  await expect(page.locator('.result')).toBeInViewport({ ratio: 1 });
}

test.use(PHONE);

test.describe('with motion', () => {
  test.use(WITH_MOTION);

  test('the cascade outlasts a double tap on the last card, and a key brings it to rest @slow', async ({
    table,
    page,
  }) => {
    await table.open(ONE_CARD_LEFT);
    const { width, height } = await table.card('KH').boundingBox();
    await tapQuickly(page, table.card('KS'));
    await expectPhase(page, 'playing');
    await expect(page.locator('.performer')).toHaveCount(52);
    const ace = await page.locator('.performer.face-AS').boundingBox();
    expect(ace.width).toBeCloseTo(width, 0);
    expect(ace.height).toBeCloseTo(height, 0);

    await page.keyboard.press('Shift');
    await expect(page.locator('.celebration')).not.toHaveAttribute('data-phase', 'playing', {
      timeout: 5000,
    });
    await expectPicture(page, 'cascade');
    const framesAskedFor = await page.evaluate(async () => {
      const [nextFrame, asked] = [requestAnimationFrame.bind(window), []];
      window.requestAnimationFrame = (callback) => asked.push(callback);
      for (let frame = 0; frame < 3; frame++) await new Promise(nextFrame);
      return asked.length;
    });
    expect(framesAskedFor).toBe(0);
  });

  test('a double tap that ends the show does not press the button that comes under it @slow', async ({
    table,
    page,
  }) => {
    await win(table);
    await expectPhase(page, 'playing');
    await expect(page.getByRole('alert')).toBeFocused();
    await expect(page.locator('.result h2')).toBeInViewport();
    await expect(page.locator('.result .golden')).not.toBeInViewport();
    const comingButton = await page.locator('.result .golden').evaluate((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const shift = new DOMMatrix(getComputedStyle(button.closest('.choices')).transform).f;
      return { x: x + width / 2, y: y + height / 2 - shift };
    });
    await tapQuickly(page, comingButton);
    await expectPicture(page, 'cascade');
    await page.touchscreen.tap(comingButton.x, comingButton.y);
    await table.expectStatus('playing');
    await expect(page.locator('.table')).toHaveCSS('opacity', '1');
  });

  test('a reload and the review come back to the picture at rest, and take no turn @slow', async ({
    table,
    page,
  }) => {
    await win(table);
    await expectPhase(page, 'playing');
    await table.storedGames();
    await table.reload();
    await expectPicture(page, 'cascade');
    await page.locator('.result .quiet').tap();
    await expect(page.locator('.result')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expectPicture(page, 'cascade');
    expect(await turnsTaken(page)).toBe(1);
  });

  test('the result is shown when the celebration cannot be fetched @slow', async ({ table, page }) => {
    await page.route('**/celebration-*', (route) => route.abort());
    await win(table);
    await expect(page.locator('.result')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.performer')).toHaveCount(0);
    await table.button('New deal').tap();
    await table.expectStatus('playing');
  });
});

test('with reduced motion the next picture comes with no show, and follows a turned screen @slow', async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    localStorage.setItem('sjuerkabal.settings', '{"celebrationsShown":2}');
    const watcher = new MutationObserver(() => {
      if (document.querySelector('[data-phase=playing], .result.waiting'))
        sessionStorage.setItem('moved', 'yes');
    });
    watcher.observe(document, {
      subtree: true,
      attributes: true,
      childList: true,
      attributeFilter: ['data-phase'],
    });
  });
  await win(table);
  await expectPicture(page, 'ring-dance');
  expect(await page.evaluate(() => sessionStorage.getItem('moved'))).toBeNull();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.locator('.performer.face-7H')).toBeInViewport({ ratio: 0.5 });
  await expect(page.locator('.result')).toBeInViewport({ ratio: 1 });
});
