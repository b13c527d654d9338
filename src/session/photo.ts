import * as v from 'valibot';

export const PHOTO_VERSION = 1;
/** In characters. The largest that the page makes, of pure noise, is about half of it. */
const LONGEST_JPEG = 10_000_000;

export const PHOTO_PLACES = ['back', 'table'] as const;
export type PhotoPlace = (typeof PHOTO_PLACES)[number];

/** A player's own picture, the same in the database and in a backup. Every JPEG begins with /9j/ in base 64. */
export const photoSchema = v.object({
  version: v.literal(PHOTO_VERSION),
  jpeg: v.pipe(
    v.string(),
    v.maxLength(LONGEST_JPEG),
    v.regex(/^\/9j\/[A-Za-z\d+/]+={0,2}$/),
    v.check((text) => text.length % 4 === 0),
  ),
});

export type Photo = v.InferOutput<typeof photoSchema>;
export type ByPlace<Value> = Partial<Record<PhotoPlace, Value>>;

export function isPhotoFromNewerVersion(stored: unknown): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(PHOTO_VERSION)) }), stored);
}
