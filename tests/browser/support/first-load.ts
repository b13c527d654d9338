import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';

/** The gzipped bytes of all that the page fetches when it is first opened. */
export async function firstLoadBytes(page: Page, url: string): Promise<number> {
  const responses: Response[] = [];
  page.on('response', (response) => response.url().startsWith('http') && responses.push(response));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('[data-card]').first().waitFor();
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
