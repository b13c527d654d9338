import type { Size } from './geometry.ts';

/** In device pixels. Larger cards take longer to encode than they would save. */
const WIDEST_PX = 320;
const PROBE_COLOUR = [200, 100, 50];
const PROBE_TOLERANCE = 4;

function blankCanvas({ width, height }: Size): CanvasRenderingContext2D | null {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true });
}

/** Browsers that resist fingerprinting answer with noise when a canvas is read. */
export function canMakeBitmaps(size: Size): boolean {
  const probe = size.width * devicePixelRatio <= WIDEST_PX && blankCanvas({ width: 1, height: 1 });
  if (!probe) return false;
  probe.fillStyle = `rgb(${PROBE_COLOUR.join()})`;
  probe.fillRect(0, 0, 1, 1);
  const { data } = probe.getImageData(0, 0, 1, 1);
  return PROBE_COLOUR.every((level, index) => Math.abs(data[index]! - level) <= PROBE_TOLERANCE);
}

/** The image as a PNG with one pixel to each of the screen's, or nothing if the browser will not make one. */
export async function bitmapOf(image: HTMLImageElement, size: Size): Promise<Blob | undefined> {
  const width = Math.round(size.width * devicePixelRatio);
  const height = Math.round(size.height * devicePixelRatio);
  try {
    await image.decode();
    const context = blankCanvas({ width, height })!;
    context.drawImage(image, 0, 0, width, height);
    // Older Firefox draws nothing, without a word, for an SVG that has no size of its own.
    if (context.getImageData(width / 2, height / 2, 1, 1).data[3] === 0) return undefined;
    return await new Promise((resolve) => context.canvas.toBlob((blob) => resolve(blob ?? undefined)));
  } catch {
    return undefined;
  }
}
