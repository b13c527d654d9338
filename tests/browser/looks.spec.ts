import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expectNoFindings } from './support/axe.ts';
import { choosePhoto, jpegOf } from './support/looks.ts';
import { bringIn, fixture, plantStorage } from './support/stored.ts';
import { expect, type Table, test } from './support/table.ts';

test.use({ viewport: { width: 390, height: 844 } });

const section = (page: Page, name: 'Card back' | 'Table') => page.getByRole('group', { name, exact: true });
const expectTable = (page: Page, name: string) =>
  expect(page.locator('html')).toHaveAttribute('data-table', name);

/** The strongest of red, green and blue at each share of the way down the back that the stock shows. */
function tintsOfBack(page: Page, ...shares: number[]) {
  return page.evaluate(async (downs) => {
    const { backgroundImage } = getComputedStyle(document.querySelector('[data-pile=stock] .back'));
    const image = Object.assign(new Image(), { src: /url\("(.*?)"/u.exec(backgroundImage)[1] });
    // The page may just have let go of it for another.
    if (
      !(await image.decode().then(
        () => true,
        () => false,
      ))
    )
      return [];
    const context = new OffscreenCanvas(50, 70).getContext('2d');
    context.drawImage(image, 0, 0, 50, 70);
    return downs.map((down) => {
      const levels = [...context.getImageData(25, down * 70, 1, 1).data].slice(0, 3);
      return ['red', 'green', 'blue'][levels.indexOf(Math.max(...levels))];
    });
  }, shares);
}

/** Where the frame of every back lies. */
const FRAME = 0.055;

/** As a phone that is held upright marks its photo: to be turned a quarter clockwise. */
function markedAsTurned(jpeg: Buffer) {
  const exif = 'ffe10022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000';
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)]);
}

/** Black, with one bit to a pixel, so that a huge picture is a small file. */
function blackPng(side: number) {
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name: string, ...parts: Buffer[]) => {
    const body = Buffer.concat([Buffer.from(name), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', word(side), word(side), Buffer.from([1, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.alloc((side / 8 + 1) * side))),
    chunk('IEND'),
  ]);
}

async function savedBackup(table: Table) {
  const download = table.page.waitForEvent('download');
  await table.button('Save to a file').click();
  return JSON.parse(readFileSync(await (await download).path(), 'utf8'));
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a back and a table are chosen offline, and are there when the cards come @slow', async ({
    table,
    page,
    context,
  }) => {
    await table.open('?deal=42');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    expect(await tintsOfBack(page, FRAME)).toEqual(['red']);
    await table.choose('Cards and table');
    await section(page, 'Card back').getByLabel('Reindeer').check();
    await section(page, 'Table').getByLabel('Felt').press('ArrowRight');
    await expect(page.getByRole('img', { name: 'Card back: Reindeer. Table: Pine.' })).toBeVisible();
    await expectTable(page, 'pine');

    await page.addInitScript(() =>
      new MutationObserver(() => {
        if (document.querySelector('.app')) window.firstTable ??= document.body.style.background;
      }).observe(document, { childList: true, subtree: true }),
    );
    await table.freezeTime();
    await table.reload();
    expect(await page.evaluate(() => window.firstTable)).toContain('blob:');
    expect(await tintsOfBack(page, FRAME)).toEqual(['blue']);
  });
});

test.describe('with a canvas', () => {
  test.use({ isPlain: false });

  test('a knitted back is a bitmap from the start, in the shape of the cards @slow', async ({
    table,
    page,
  }) => {
    await page.addInitScript(() => localStorage.setItem('sjuerkabal.settings', '{"cardBack":"setesdal"}'));
    await table.freezeTime();
    await table.open('?deal=42');
    const shapeOfBack = () =>
      page.evaluate(async () => {
        const { backgroundImage } = getComputedStyle(document.querySelector('.back'));
        const image = Object.assign(new Image(), { src: /url\("(.*?)"/u.exec(backgroundImage)[1] });
        await image.decode().catch(() => undefined);
        return [image.naturalWidth, image.naturalHeight];
      });
    expect(await shapeOfBack()).toEqual([64, 106]);
    await page.setViewportSize({ width: 900, height: 640 });
    await expect.poll(shapeOfBack).toEqual([128, 179]);
  });
});

test('the table has its own colour before the game has loaded @slow', async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('sjuerkabal.settings', '{"table":"cloth","theme":"dark"}'),
  );
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(44, 14, 17)');
});

test('a photo is scaled down, turned upright, kept, replaced and removed @slow', async ({ table, page }) => {
  await table.open('?deal=42');
  await table.choose('Cards and table');
  const sideways = await jpegOf(page, { width: 3000, height: 2000, colours: ['lime', 'blue'] });
  await choosePhoto(page, 'back', markedAsTurned(sideways));
  await expect(section(page, 'Card back').getByRole('radio', { name: 'Own photo' })).toBeFocused();
  await expectNoFindings(page, 'cards and table');
  await table.reload();
  await expect.poll(() => tintsOfBack(page, 0.25, 0.75)).toEqual(['green', 'blue']);
  const [{ jpeg }] = await table.storedGames('photos');
  const size = await page.evaluate(async (text) => {
    const { width, height } = await createImageBitmap(
      new Blob([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))]),
    );
    return [width, height];
  }, jpeg);
  expect(size).toEqual([933, 1400]);

  await table.choose('Cards and table');
  await page.getByRole('slider').waitFor();
  await choosePhoto(
    page,
    'back',
    await jpegOf(page, { width: 300, height: 100, colours: ['blue', 'red', 'lime'] }),
  );
  await expect.poll(() => tintsOfBack(page, 0.25, 0.75)).toEqual(['red', 'red']);
  await page.getByRole('slider').press('End');
  await expect.poll(() => tintsOfBack(page, 0.5)).toEqual(['green']);

  await table.button('Remove photo').click();
  await expect(section(page, 'Card back').getByLabel('Selbu')).toBeFocused();
  await expect.poll(() => tintsOfBack(page, FRAME)).toEqual(['red']);
  expect(await table.storedGames('photos')).toEqual([]);
});

test('a huge or broken picture, or a full disk, is named and loses nothing @slow', async ({
  table,
  page,
}) => {
  const stored = fixture('storage-v3');
  await plantStorage(page, stored);
  await table.open();
  await expectTable(page, 'photo');
  await expect(table.figure('moves')).toHaveText('1');
  await table.choose('Cards and table');
  await expect(page.getByRole('slider')).toHaveCount(2);
  const message = section(page, 'Table').getByRole('alert');
  const whole = await jpegOf(page, { width: 900, height: 900, colours: ['red', 'blue', 'white'] });

  await choosePhoto(page, 'table', Buffer.from('No picture'));
  await expect(message).toContainText('The file is damaged');
  await choosePhoto(page, 'table', blackPng(12_000));
  await expect(message).toContainText('144 megapixels, and the limit is 110');
  await choosePhoto(page, 'table', whole.subarray(0, whole.length / 2));
  await expect(message).toContainText('The file is damaged');
  await page.locator('[data-place=table] [type=file]').evaluate((input: HTMLInputElement) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(51e6)], 'film.jpg'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change'));
  });
  await expect(message).toContainText('51 MB, and the limit is 50 MB');

  await page.evaluate(() => {
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function (...row) {
      if (this.name === 'photos') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, row);
    };
  });
  await choosePhoto(page, 'table', whole);
  await expect(message).toHaveText('The browser’s storage is full or blocked. Nothing has been changed.');
  await expect(page.locator('.notice.warning')).toHaveCount(0);
  expect(await table.storedGames('photos')).toEqual(Object.values(stored.stores.photos));
});

test('photos come from a backup and go into one, and a damaged one refuses the file @slow', async ({
  table,
  page,
}) => {
  const backup = fixture('backup-v2');
  const { back } = backup.photos;
  await table.open('?deal=7');
  await table.choose('Backup');
  expect(await savedBackup(table)).toMatchObject({ version: 1 });

  const cutShort = { ...back, jpeg: back.jpeg.slice(0, Math.floor(back.jpeg.length / 4) * 4 - 40) };
  const tooWide = {
    ...back,
    jpeg: (await jpegOf(page, { width: 3000, height: 8, colours: ['red'] })).toString('base64'),
  };
  await expect(await bringIn(table, { ...backup, photos: { back, table: cutShort } })).toHaveText(
    'The photo for the table in the backup is damaged. Nothing has been changed.',
  );
  await expect(await bringIn(table, { ...backup, photos: { back: tooWide } })).toContainText(
    'for the card backs',
  );
  expect(await table.storedGames('photos')).toEqual([]);

  await expect(await bringIn(table, backup)).toContainText('1 game brought in. 2 photos brought in.');
  await expectTable(page, 'photo');
  await expect.poll(() => tintsOfBack(page, 0.5)).toEqual(['green']);
  await expect(await bringIn(table, { ...backup, photos: { back, table: back } })).toContainText(
    '1 photo was not brought in',
  );
  expect(await savedBackup(table)).toMatchObject({ version: 2, photos: backup.photos });
});
