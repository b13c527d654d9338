import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';

/** The page fetches New game ahead after a few seconds. On a busy machine, that would come in time to be counted. */
function dropLateTimers(): void {
  const later = window.setTimeout;
  Object.assign(window, {
    setTimeout(run: () => void, ms = 0) {
      return ms >= 2000 ? 0 : later(run, ms);
    },
  });
}

/** The gzipped bytes of all that the page fetches when it is first opened. */
export async function firstLoadBytes(page: Page, url: string): Promise<number> {
  const responses: Response[] = [];
  page.on('response', (response) => response.url().startsWith('http') && responses.push(response));
  await page.addInitScript(dropLateTimers);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('[data-card]').first().waitFor();
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
