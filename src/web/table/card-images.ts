import { signal } from '@preact/signals';
import { type Card, ORDERED_DECK } from '../../cards/card.ts';
import { backSvg } from '../art/back.ts';
import { type FaceStyle, faceSvg, indexSvg } from '../art/face.ts';
import { bitmapOf, canMakeBitmaps } from './bitmap.ts';
import { CARD_WIDTH } from '../art/sheet.ts';
import type { Size } from './geometry.ts';

/** Waits out the deal, and a window that is still being resized. */
const BITMAP_DELAY_MS = 1000;

/** The image is held so that the browser keeps it loaded, and a card never shows blank as it turns. */
interface Picture {
  readonly selector: string;
  readonly image: HTMLImageElement;
}

/** Draws the back as an SVG document, 1000 wide and as high as it is told, or as a photo of that shape. */
export const backDrawing = signal<(height: number) => string | Blob>(backSvg);

const rules = new Map<string, CSSStyleRule>();

let drawings: Picture[] = [];
let tiles: Picture[] = [];
let bitmaps: Picture[] = [];

function pictureOf(selector: string, blob: Blob): Picture {
  return { selector, image: Object.assign(new Image(), { src: URL.createObjectURL(blob) }) };
}

function drawingOf(selector: string, svg: string | Blob): Picture {
  return pictureOf(selector, svg instanceof Blob ? svg : new Blob([svg], { type: 'image/svg+xml' }));
}

function release(pictures: readonly Picture[]): void {
  for (const { image } of pictures) URL.revokeObjectURL(image.src);
}

/** The rules go in a linked sheet: the policy allows no inline one, and Safari 15 cannot construct one. */
function ruleFor(selector: string): CSSStyleRule {
  if (!rules.has(selector)) {
    const sheet = document.querySelector<HTMLLinkElement>('#card-pictures')!.sheet!;
    const index = sheet.insertRule(`${selector}{}`);
    rules.set(selector, sheet.cssRules[index] as CSSStyleRule);
  }
  return rules.get(selector)!;
}

function show(pictures: readonly Picture[]): void {
  for (const { selector, image } of pictures) ruleFor(selector).style.backgroundImage = `url(${image.src})`;
}

/** Gives the classes `face-8H` their pictures. All 52 load alike, whatever the deal. */
export function loadCardImages(style: Required<FaceStyle>): void {
  release(drawings);
  drawings = ORDERED_DECK.map((card) => drawingOf(`.face-${card}`, faceSvg(card, style)));
  drawings.push(
    drawingOf('.back,[data-turning]::after', backDrawing.peek()(Math.round(style.height * CARD_WIDTH))),
  );
  show(drawings);
}

/** For drawing on a canvas. */
export function faceImage(card: Card): HTMLImageElement {
  return drawings[ORDERED_DECK.indexOf(card)]!.image;
}

/** The same for the classes `tile-8H`. They load apart, so that the cards need not be drawn again. */
export function loadTileImages(style: Omit<FaceStyle, 'pips'>): void {
  release(tiles);
  tiles = ORDERED_DECK.map((card) => drawingOf(`.tile-${card}`, indexSvg(card, style)));
  show(tiles);
}

/**
 * Swaps the drawings for bitmaps of exactly this size, which are far cheaper to paint as cards move.
 * Gives the function that calls it off and goes back to the drawings.
 */
export function showAsBitmaps(size: Size): () => void {
  let isWanted = true;
  const swap = async (): Promise<void> => {
    const made: Picture[] = [];
    for (const { selector, image } of drawings) {
      const blob = await bitmapOf(image, size);
      if (!isWanted || blob === undefined) return release(made);
      made.push(pictureOf(selector, blob));
    }
    await Promise.allSettled(made.map(({ image }) => image.decode()));
    if (!isWanted) return release(made);
    bitmaps = made;
    show(bitmaps);
  };
  const timer = setTimeout(() => canMakeBitmaps(size) && void swap(), BITMAP_DELAY_MS);
  return () => {
    isWanted = false;
    clearTimeout(timer);
    if (bitmaps.length > 0) show(drawings);
    release(bitmaps.splice(0));
  };
}
