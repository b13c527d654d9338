import { MARGIN } from '../back-frame.ts';
import { GOLD, NAVY, PAPER } from '../palette.ts';
import { CARD_WIDTH } from '../sheet.ts';

/** Pixels to each unit of the card. */
const SCALE = 0.7;
/** Narrower than the drawn backs' band, but enough to tell a white photo from a card's face. */
const WINDOW = { width: 92, radius: 18 };

function roundedBox({ width: inset, radius }: typeof MARGIN, height: number): Path2D {
  const [across, down] = [CARD_WIDTH - 2 * (inset + radius), height - 2 * (inset + radius)];
  const corner = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return new Path2D(
    `M${inset + radius} ${inset}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`,
  );
}

/**
 * A back with a photo in its frame, as the address of a JPEG. `focus`, from 0 to 100, slides the photo along the
 * side that does not fit. It is no SVG, since Safari can leave out a picture inside one.
 */
export function photoBack(photo: HTMLImageElement, focus: number, height: number): string {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: CARD_WIDTH * SCALE,
    height: Math.floor(height * SCALE),
  });
  const context = canvas.getContext('2d')!;
  context.scale(SCALE, SCALE);
  context.fillStyle = PAPER;
  context.fillRect(0, 0, CARD_WIDTH, height);
  context.fillStyle = NAVY;
  context.fill(roundedBox(MARGIN, height));
  const opening = roundedBox(WINDOW, height);
  context.strokeStyle = GOLD;
  context.lineWidth = 14;
  context.stroke(opening);
  context.clip(opening);

  const [roomAcross, roomDown] = [CARD_WIDTH - 2 * WINDOW.width, height - 2 * WINDOW.width];
  const zoom = Math.max(roomAcross / photo.naturalWidth, roomDown / photo.naturalHeight);
  const [across, down] = [photo.naturalWidth * zoom, photo.naturalHeight * zoom];
  const start = (spare: number): number => WINDOW.width + (spare * focus) / 100;
  context.drawImage(photo, start(roomAcross - across), start(roomDown - down), across, down);
  return canvas.toDataURL('image/jpeg', 0.92);
}
