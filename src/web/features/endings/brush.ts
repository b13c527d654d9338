import type { Card } from '../../../cards/card.ts';
import { faceImage } from '../../table/card-images.ts';
import type { Size } from '../../table/geometry.ts';
import type { Brush, Scene } from './shows/scene.ts';

const CORNER = 0.08;
const EDGE_COLOUR = 'rgba(20, 25, 20, 0.55)';

/** A face with its corners and edge. The faces are drawings, and far too slow to draw more than once. */
function stampOf(card: Card, { width, height }: Size, paper: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d')!;
  const radius = width * CORNER;
  context.moveTo(radius, 0);
  context.arcTo(width, 0, width, height, radius);
  context.arcTo(width, height, 0, height, radius);
  context.arcTo(0, height, 0, 0, radius);
  context.arcTo(0, 0, width, 0, radius);
  context.clip();
  context.fillStyle = paper;
  context.fill();
  context.globalCompositeOperation = 'multiply';
  context.drawImage(faceImage(card), 0, 0, width, height);
  context.strokeStyle = EDGE_COLOUR;
  context.lineWidth = 2;
  context.stroke();
  return canvas;
}

/** Wipes the canvas and fits it to the scene. The brush then paints in the table's own pixels. */
export function brushFor(
  canvas: HTMLCanvasElement,
  { size, card, performers }: Scene,
  mostPixels: number,
): Brush {
  const scale = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (size.width * size.height)));
  canvas.width = Math.ceil(size.width * scale);
  canvas.height = Math.ceil(size.height * scale);
  const context = canvas.getContext('2d')!;
  context.scale(scale, scale);
  const stampSize = { width: Math.ceil(card.width * scale), height: Math.ceil(card.height * scale) };
  const paper = getComputedStyle(canvas).color;
  const scrap = Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d')!;
  const stamps = new Map<Card, HTMLCanvasElement>();
  const stampFor = (face: Card): HTMLCanvasElement => {
    if (!stamps.has(face)) stamps.set(face, stampOf(face, stampSize, paper));
    return stamps.get(face)!;
  };
  const used = new Set<Card>();
  /** Between two frames. A canvas puts off its drawing until it is used, so it is used on a scrap. */
  const prepareNext = (): void => {
    const next = performers.find((each) => !used.has(each.card));
    if (next) scrap.drawImage(stampFor(next.card), 0, 0);
  };
  return {
    context,
    stamp: (face, { x, y }) => {
      if (!used.has(face)) setTimeout(prepareNext);
      used.add(face);
      // Pixel on pixel, which is both sharper and quicker.
      context.resetTransform();
      const [left, top] = [(x - card.width / 2) * scale, (y - card.height / 2) * scale];
      context.drawImage(stampFor(face), Math.round(left), Math.round(top));
      context.scale(scale, scale);
    },
  };
}
