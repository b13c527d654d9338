// A knitted back has thousands of stitches, and fifty cards may show it. As a bitmap it is cheap to paint.
import { computed } from '@preact/signals';
import { CARD_HEIGHT, CARD_WIDTH } from '../../art/sheet.ts';
import { loadImage, release } from '../../storage/pictures.ts';
import { bitmapOf, canMakeBitmaps } from '../../table/bitmap.ts';
import { fitting } from '../../table/view.ts';

type Drawing = (height: number) => string;

/** Until the table is laid out, the cards are taken to be as on most screens. A wrong guess is drawn again. */
const LIKELY = { cardsAcross: 8, phoneWidthPx: 600, heightOnPhone: 1650 };

const height = computed(() => {
  if (fitting.value) return Math.round(fitting.value.shape.height * CARD_WIDTH);
  return innerWidth < LIKELY.phoneWidthPx ? LIKELY.heightOnPhone : CARD_HEIGHT;
});

/** The next power of two, so that a window can be resized without drawing at every step. */
const widthPx = computed(
  () => 2 ** Math.ceil(Math.log2(fitting.value?.cardWidth ?? innerWidth / LIKELY.cardsAcross)),
);

/** An effect that asks for it runs again when the cards change shape. */
export async function flatBack(loading: Promise<Drawing>): Promise<Drawing | (() => Blob)> {
  const [drawnHeight, width] = [height.value, widthPx.value];
  const draw = await loading;
  if (!canMakeBitmaps({ width: 1, height: 1 })) return draw;
  const image = await loadImage(new Blob([draw(drawnHeight)], { type: 'image/svg+xml' }));
  if (image === undefined) return draw;
  const bitmap = await bitmapOf(image, { width, height: (width * drawnHeight) / CARD_WIDTH });
  release(image);
  return bitmap ? () => bitmap : draw;
}
