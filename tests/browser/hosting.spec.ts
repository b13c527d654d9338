import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { firstLoadBytes } from './support/first-load.ts';
import { dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { expect, test } from './support/table.ts';

const BUILT_PAGE = new URL('../../dist/web/', import.meta.url);
const SUB_PATH = '/games/kabal/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

async function sendFile(request, response) {
  const { pathname } = new URL(request.url, 'http://localhost');
  const name = pathname.slice(SUB_PATH.length) || 'index.html';
  const body =
    pathname.startsWith(SUB_PATH) && (await readFile(new URL(name, BUILT_PAGE)).catch(() => false));
  if (body) response.writeHead(200, { 'Content-Type': TYPES[extname(name)] }).end(body);
  else response.writeHead(404).end();
}

test('the first load is under 200 kB gzipped, cards included', async ({ page }) => {
  const bytes = await firstLoadBytes(page, './');
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(200_000);
});

test('it plays from a sub-path of a static host, and asks for nothing outside it', async ({
  table,
  page,
}) => {
  const server = createServer((request, response) => void sendFile(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const home = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  const strays = [];
  await page.route(
    (url) => url.protocol !== 'blob:' && !url.href.startsWith(home),
    (route) => strays.push(route.request().url()) && route.abort(),
  );
  page.on('response', (response) => response.ok() || strays.push(response.url()));

  try {
    const practice = dealOf(PRACTICE);
    await page.goto(home + practice.query);
    await table.card('AH').click();
    await table.flipSettings('Show the clock');
    await table.reload();
    await table.expectPosition(positionAfter(practice.first, 'AH-f'));
    await table.tool('New game').click();
    await table.button('New deal').click();
    await expect(page).toHaveURL(home);
    expect(await page.locator('link[rel=icon]').evaluate((link) => link.href)).toBe(`${home}icon.svg`);
    expect(strays).toEqual([]);
  } finally {
    server.close().closeAllConnections();
  }
});
