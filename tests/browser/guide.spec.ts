import { GAME_IDS } from '../../src/games/books.ts';
import { expect, test } from './support/table.ts';

const SECTIONS = ['layout', 'rules', 'variants', 'advice', 'mistakes', 'chances', 'questions', 'history'];
const PAGES = [...GAME_IDS, 'compare'];
const LESSONS = ['first-game', 'turn-early', 'longest-first', 'king-ready', 'keep-down', 'use-stock'];

test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });

for (const [language, other, otherName] of [
  ['nb', 'en', 'English'],
  ['en', 'nb', 'Norsk'],
]) {
  test.describe(`the guide in ${language}, without scripts`, () => {
    test.beforeEach(({ page }) => page.goto(`./guide/${language}/klondike.html`));

    test('has every section, fits a small phone and needs nothing inline @slow', async ({ page }) => {
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      for (const id of SECTIONS) await expect(page.locator(`#${id} > h2`)).toBeVisible();
      await expect(page.locator('script, style, [style]')).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });

    test('shows every card, and describes every figure @slow', async ({ page, request }) => {
      const addresses = await page
        .locator('img, image')
        .evaluateAll((images) =>
          images.map((image) => image.getAttribute('src') ?? image.getAttribute('href')),
        );
      expect(addresses.length).toBeGreaterThan(100);
      for (const address of new Set(addresses)) {
        const response = await request.get(new URL(address, page.url()).href);
        expect(response.headers()['content-type'], address).toBe('image/svg+xml');
      }
      const widths = await page
        .locator('img')
        .evaluateAll((images) => images.map((image) => image.naturalWidth));
      expect(widths).not.toContain(0);
      await expect(page.getByRole('img', { name: /\w/u })).toHaveCount(await page.locator('figure').count());
    });

    test('links to its sections, the game, the lessons and the other language @slow', async ({ page }) => {
      const links = await page
        .locator('a')
        .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
      const anchors = new Set(links.filter((href) => href.startsWith('#')));
      expect([...anchors]).toEqual([...SECTIONS, 'contents'].map((id) => `#${id}`));
      for (const anchor of anchors) await expect(page.locator(anchor)).toHaveCount(1);
      expect(links).toContain(`../../?guide=${language}`);
      for (const lesson of LESSONS) expect(links).toContain(`../../?lesson=${lesson}&guide=${language}`);
      await page.getByRole('link', { name: otherName }).click();
      await expect(page.locator('html')).toHaveAttribute('lang', other);
    });

    test('leads through the other pages, which fit a small phone and link to all the rest @slow', async ({
      page,
    }) => {
      const missing: string[] = [];
      page.on('response', (response) => {
        if (response.status() >= 400) missing.push(response.url());
      });
      for (const name of PAGES.slice(1)) {
        await page.locator(`.pages [href$="/${name}.html"]`).click();
        await page.waitForURL(`**/guide/${language}/${name}.html`);
        const found = await page.evaluate(() => ({
          width: document.documentElement.scrollWidth,
          inline: document.querySelectorAll('script, style, [style]').length,
          scrolling: [...document.querySelectorAll('.table')].filter(
            (table) => table.scrollWidth > table.clientWidth,
          ).length,
          pages: Array.from(document.querySelectorAll('.pages a'), (link) => link.getAttribute('href')),
          current: document.querySelector('[aria-current=page]').getAttribute('href'),
        }));
        expect(found, name).toEqual({
          width: 320,
          inline: 0,
          scrolling: 0,
          pages: PAGES.map((each) => `../${language}/${each}.html`),
          current: `../${language}/${name}.html`,
        });
      }
      expect(missing).toEqual([]);
    });

    test('prints on white, without links, from a dark screen too @slow', async ({ page }) => {
      await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
      await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
      await expect(page.getByRole('link')).toHaveCount(0);
    });
  });
}
