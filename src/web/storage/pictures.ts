// Between JPEG as text, which is how a photo is kept, and an image that can be drawn.
import { toUint8Array } from 'js-base64';
import type { Photo, PhotoPlace } from '../../session/photo.ts';
import { isCutShort } from './cut-short.ts';

/** The longer side of a photo as it is kept. */
export const LONGEST_SIDE_PX: Record<PhotoPlace, number> = { back: 1400, table: 2048 };

/** Takes base 64, alone or as the end of a data address, which the policy would not let the page load. */
export function jpegBlob(text: string): Blob {
  const bytes = toUint8Array(text.slice(text.indexOf(',') + 1));
  return new Blob([bytes], { type: 'image/jpeg' });
}

export function release(image: HTMLImageElement): void {
  URL.revokeObjectURL(image.src);
}

/** Reads no more than the picture's size, so that a huge one can be refused. The caller releases it. */
export function loadImage(blob: Blob): Promise<HTMLImageElement | undefined> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  return new Promise((resolve) => {
    image.addEventListener('load', () => resolve(image));
    image.addEventListener('error', () => {
      release(image);
      resolve(undefined);
    });
  });
}

/** An image element shows what it can of a damaged file, where a bitmap is refused. WebKit takes half a file as either. */
export async function isWhole(blob: Blob): Promise<boolean> {
  try {
    if (isCutShort(new Uint8Array(await blob.arrayBuffer()))) return false;
    (await createImageBitmap(blob)).close();
    return true;
  } catch {
    return false;
  }
}

/** Whether it is a picture that the page could have made. */
export async function isSound({ jpeg }: Photo, place: PhotoPlace): Promise<boolean> {
  const blob = jpegBlob(jpeg);
  const image = await loadImage(blob);
  if (image === undefined) return false;
  release(image);
  return Math.max(image.naturalWidth, image.naturalHeight) <= LONGEST_SIDE_PX[place] && isWhole(blob);
}
