import { launch } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { ensureFirefox } from '../../scripts/browser.mjs';
import { wonGame } from '../browser/support/games.ts';
import { servePage } from '../browser/support/launch.ts';
import { dragMove, mouse } from '../browser/support/pointers.ts';

const PATIENCE_MS = 120_000;

// Through Puppeteer, since Playwright asks for more of WebDriver BiDi than Debian's Firefox has.
it('Firefox gives a hint, wins a game by mouse, and opens it again offline', async () => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: ensureFirefox(),
    // Drawing flights without a GPU is slow.
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1 },
    timeout: PATIENCE_MS,
  });
  onTestFinished(() => browser.close());
  const server = await servePage();
  onTestFinished(server.stop);

  const [page] = await browser.pages();
  await page.setViewport({ width: 900, height: 640 });
  page.setDefaultTimeout(PATIENCE_MS);
  const faults: unknown[] = [];
  page.on('pageerror', (error) => faults.push(error));
  await page.exposeFunction('reportViolation', (directive: string) => faults.push(directive));
  await page.evaluateOnNewDocument(() =>
    addEventListener('securitypolicyviolation', (event) => window.reportViolation(event.effectiveDirective)),
  );

  const game = wonGame(3);
  await page.goto(server.url + game.query);
  await page.waitForSelector('[data-card]');
  await page.keyboard.press('h');
  await page.waitForSelector('[data-hint]:not([data-hint=""])');
  await page.keyboard.press('Escape');
  for (const move of game.moves) await dragMove(page, mouse(page), move);
  await page.waitForSelector('[data-status=won]');

  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: PATIENCE_MS })
    .toBe('activated');
  server.stop();
  await page.reload();
  await page.waitForSelector('[data-status=won]');
  expect(await page.$eval('[data-figure=score]', (score) => score.textContent)).toBe(String(game.score));
  expect(faults).toEqual([]);
});
