import type { Page } from '@playwright/test';

export interface Paint {
  width: number;
  height: number;
  /** Stripes from left to right. */
  colours: string[];
}

export async function jpegOf(page: Page, paint: Paint): Promise<Buffer> {
  const address = await page.evaluate(({ width, height, colours }) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d');
    for (const [index, colour] of colours.entries()) {
      context.fillStyle = colour;
      context.fillRect((index * width) / colours.length, 0, width, height);
    }
    return canvas.toDataURL('image/jpeg');
  }, paint);
  return Buffer.from(address.split(',')[1], 'base64');
}

/** In the open dialog, whether or not the place has a photo already. */
export function choosePhoto(page: Page, place: 'back' | 'table', buffer: Buffer) {
  return page
    .locator(`.looks[data-place=${place}] [type=file]`)
    .setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
}

/** As another tab would. */
export function changeSettings(page: Page, changes: object) {
  return page.evaluate((changed) => {
    const key = 'sjuerkabal.settings';
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), ...changed }));
    dispatchEvent(new StorageEvent('storage', { key }));
  }, changes);
}
