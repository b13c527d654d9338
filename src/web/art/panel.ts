import { IVORY, OLD_GOLD } from './palette.ts';

/** The picture area under the index. */
export const PANEL = { x: 45, y: 325, width: 910, height: 1030 };

/** The panel's outline, as the attributes of a `rect`. */
export const PANEL_SHAPE = `x="${PANEL.x}" y="${PANEL.y}" width="${PANEL.width}" height="${PANEL.height}" rx="36"`;

/** A gold frame sets pips apart from the index, and accounts for the straight cuts at a court's crown and sides. */
export function framed(content: string): string {
  return `<rect ${PANEL_SHAPE} fill="${IVORY}"/>${content}<rect ${PANEL_SHAPE} fill="none" stroke="${OLD_GOLD}" stroke-width="8"/>`;
}
