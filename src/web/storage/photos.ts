import * as v from 'valibot';
import { type ByPlace, type Photo, PHOTO_PLACES, type PhotoPlace, photoSchema } from '../../session/photo.ts';
import type { Writing } from './database.ts';
import { changeSettings, settings } from './settings.ts';
import { isSaving, read, write } from './transactions.ts';

/** Those of a form that this version knows. Gives nothing if storage fails. */
export async function storedPhotos(): Promise<ByPlace<Photo> | undefined> {
  const rows = await read((reading) =>
    Promise.all(PHOTO_PLACES.map((place) => reading.objectStore('photos').get(place))),
  );
  if (rows === undefined) return undefined;
  const photos: ByPlace<Photo> = {};
  for (const [index, place] of PHOTO_PLACES.entries()) {
    const row = rows[index];
    if (v.is(photoSchema, row)) photos[place] = row;
  }
  return photos;
}

/** Makes this tab and the others read the photos again. */
export function tellOfChangedPhotos(): void {
  changeSettings({ photoChanges: settings.peek().photoChanges + 1 });
}

/** Puts a photo in its place, or with none empties the place. Tells whether storage took the change. */
export async function storePhoto(place: PhotoPlace, photo: Photo | undefined): Promise<boolean> {
  const wasSaving = isSaving.peek();
  const isStored = await write(async (writing) => {
    const photos = writing.objectStore('photos');
    await (photo ? photos.put(photo, place) : photos.delete(place));
    return true;
  }, 'large');
  // No room for a photo does not mean no room for a game.
  if (!isStored) isSaving.value = wasSaving;
  return isStored ?? false;
}

export interface MergedPhotos {
  readonly added: number;
  /** How many were passed over, since this device has another in their place. */
  readonly passedOver: number;
}

/** From a backup. A photo that is on this device stands. */
export async function mergePhotos(writing: Writing, theirs: ByPlace<Photo>): Promise<MergedPhotos> {
  const store = writing.objectStore('photos');
  let [added, passedOver] = [0, 0];
  for (const place of PHOTO_PLACES) {
    const photo = theirs[place];
    if (photo === undefined) continue;
    const ours = await store.get(place);
    if (ours === undefined) {
      await store.put(photo, place);
      added++;
    } else if (!v.is(photoSchema, ours) || ours.jpeg !== photo.jpeg) passedOver++;
  }
  return { added, passedOver };
}
