import { IVORY, OLD_GOLD } from './palette.ts';
import { CARD_WIDTH } from './sheet.ts';

const MARGIN = 45;

/** The picture area under the index. */
export interface Panel {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function panelFrom(y: number, cardHeight: number): Panel {
  return { x: MARGIN, y, width: CARD_WIDTH - 2 * MARGIN, height: cardHeight - MARGIN - y };
}

/** The panel's outline, as the attributes of a `rect`. */
export function outlineOf({ x, y, width, height }: Panel): string {
  return `x="${x}" y="${y}" width="${width}" height="${height}" rx="36"`;
}

/** A gold frame sets pips apart from the index, and accounts for the straight cuts at a court's crown and sides. */
export function framed(panel: Panel, content: string): string {
  const outline = outlineOf(panel);
  return `<rect ${outline} fill="${IVORY}"/>${content}<rect ${outline} fill="none" stroke="${OLD_GOLD}" stroke-width="8"/>`;
}
