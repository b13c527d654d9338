import { fail, ok, type Result } from '../../../cards/result.ts';
import {
  type ByPlace,
  type Photo,
  PHOTO_PLACES,
  PHOTO_VERSION,
  type PhotoPlace,
} from '../../../session/photo.ts';
import { PAPER } from '../../art/palette.ts';
import { storedPhotos } from '../../storage/photos.ts';
import { isWhole, jpegBlob, loadImage, LONGEST_SIDE_PX, release } from '../../storage/pictures.ts';
import { setting } from '../../storage/settings.ts';

export const LARGEST_FILE_MB = 50;
/** An old tablet has no memory for more. */
export const MOST_MEGAPIXELS = 110;
const JPEG_QUALITY = 0.85;

export type PhotoProblem =
  | { readonly code: 'file-too-large' | 'too-many-pixels'; readonly size: number }
  | { readonly code: 'unreadable' | 'not-stored' };

const photoChanges = setting('photoChanges');
let opened: { changes: number; images: Promise<ByPlace<HTMLImageElement>> } | undefined;

async function openStored(): Promise<ByPlace<HTMLImageElement>> {
  const stored = await storedPhotos();
  // Storage may answer the next time.
  if (stored === undefined) opened = undefined;
  const images: ByPlace<HTMLImageElement> = {};
  for (const place of PHOTO_PLACES) {
    const photo = stored?.[place];
    if (photo) images[place] = await loadImage(jpegBlob(photo.jpeg));
  }
  return images;
}

/** The photos on this device. An effect that asks for them runs again when they change. */
export function ownPhotos(): Promise<ByPlace<HTMLImageElement>> {
  if (opened?.changes !== photoChanges.value) opened = { changes: photoChanges.value, images: openStored() };
  return opened.images;
}

/** Drawing it turns it the right way up, and leaves behind what the camera noted, such as where it was taken. */
function scaledDown(image: HTMLImageElement, longestSide: number): Photo {
  const scale = Math.min(1, longestSide / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d')!;
  // A JPEG would turn black where the picture is clear.
  context.fillStyle = PAPER;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { version: PHOTO_VERSION, jpeg: canvas.toDataURL('image/jpeg', JPEG_QUALITY).split(',')[1]! };
}

export async function photoFrom(file: Blob, place: PhotoPlace): Promise<Result<Photo, PhotoProblem>> {
  const megabytes = Math.ceil(file.size / 1e6);
  if (megabytes > LARGEST_FILE_MB) return fail({ code: 'file-too-large', size: megabytes });
  const image = await loadImage(file);
  if (image === undefined) return fail({ code: 'unreadable' });
  try {
    const megapixels = Math.ceil((image.naturalWidth * image.naturalHeight) / 1e6);
    if (megapixels > MOST_MEGAPIXELS) return fail({ code: 'too-many-pixels', size: megapixels });
    return (await isWhole(file))
      ? ok(scaledDown(image, LONGEST_SIDE_PX[place]))
      : fail({ code: 'unreadable' });
  } catch {
    return fail({ code: 'unreadable' });
  } finally {
    release(image);
  }
}
