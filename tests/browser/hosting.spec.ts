import { firstLoadBytes } from './support/first-load.ts';
import { dealOf, positionAfter, PRACTICE } from './support/games.ts';
import { test } from './support/static-host.ts';
import { expect } from './support/table.ts';

test('the first load is under 200 kB gzipped, cards included', async ({ page }) => {
  const bytes = await firstLoadBytes(page, './');
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(200_000);
});

test('it plays from a sub-path of a static host, and asks for nothing outside it', async ({
  table,
  page,
  host: { home },
}) => {
  const strays = [];
  await page.route(
    (url) => url.protocol !== 'blob:' && !url.href.startsWith(home),
    (route) => strays.push(route.request().url()) && route.abort(),
  );
  page.on('response', (response) => response.ok() || strays.push(response.url()));

  const practice = dealOf(PRACTICE);
  await table.open(practice);
  await table.card('AH').click();
  await table.flipSettings('Show the clock');
  await table.reload();
  await table.expectPosition(positionAfter(practice.first, 'AH-f'));
  await table.tool('New game').click();
  await table.button('New deal').click();
  await expect(page).toHaveURL(home);
  expect(await page.locator('link[rel=icon]').evaluate((link) => link.href)).toBe(`${home}icon.svg`);
  expect(strays).toEqual([]);
});

test('the game and the guide refuse inline code on a host that sends no policy', async ({
  page,
  violations,
}) => {
  for (const address of ['./', 'guide/nb/klondike.html']) {
    await page.goto(address);
    await page.evaluate(() => {
      for (const [tag, textContent] of [
        ['script', 'document.body.remove()'],
        ['style', 'body { display: none }'],
      ])
        document.head.append(Object.assign(document.createElement(tag), { textContent }));
    });
    await expect(page.locator('body')).toBeVisible();
    await expect.poll(() => violations).toEqual(['script-src-elem: inline', 'style-src-elem: inline']);
    violations.length = 0;
  }
});

test('the manifest and the page name icons that are there, at their sizes', async ({
  page,
  request,
  host,
}) => {
  await page.goto('./');
  const addressOf = (rel: string) => page.locator(`link[rel=${rel}]`).evaluate((link) => link.href);
  const manifestAddress = await addressOf('manifest');
  const manifest = await (await request.get(manifestAddress)).json();
  expect(manifest).toMatchObject({ name: 'Sjuerkabal', display: 'standalone' });
  expect(new URL(manifest.start_url, manifestAddress).href).toBe(host.home);
  expect(manifest.icons).toMatchObject([
    { sizes: '192x192', purpose: 'any' },
    { sizes: '512x512', purpose: 'any' },
    { sizes: '512x512', purpose: 'maskable' },
  ]);

  const appleIcon = { src: await addressOf('apple-touch-icon'), sizes: '180x180' };
  for (const { src, sizes, purpose } of [...manifest.icons, appleIcon]) {
    const drawn = await page.evaluate(async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(image, 0, 0);
      return {
        sizes: `${image.width}x${image.height}`,
        cornerOpacity: context.getImageData(0, 0, 1, 1).data[3],
      };
    }, new URL(src, manifestAddress).href);
    // An icon that the system cuts to shape must fill its square.
    expect(drawn, src).toEqual({ sizes, cornerOpacity: purpose === 'any' ? 0 : 255 });
  }
});

test('the licences open as text, from kabal serve and from a host that names no encoding', async ({
  page,
  servedAt,
  host,
}) => {
  for (const home of [servedAt, host.home]) {
    await page.goto(`${home}licenses.txt`);
    expect(await page.evaluate(() => [document.contentType, document.characterSet])).toEqual([
      'text/plain',
      'UTF-8',
    ]);
    await expect(page.locator('body')).toContainText('SIL OPEN FONT LICENSE');
  }
});
