import { OLD_GOLD } from './palette.ts';

const PANEL = { x: 45, y: 325, width: 910, height: 1030, radius: 36 };
const PANEL_TINT = '#fdf6e3';
/** The part of the two-headed figure that shows: it ends just short of the other chin. */
const CROP = { width: 1300, height: 1360 };

/** The upper half of a figure in a gold frame, which accounts for the straight cuts at its crown and sides. */
export function framedCourt(figure: string, outlineWidth: number): string {
  const { x, y, width, height, radius } = PANEL;
  const panel = `x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}"`;
  const fit = `translate(${x} ${y}) scale(${width / CROP.width} ${(height / CROP.height).toFixed(4)})`;
  return (
    `<clipPath id="panel"><rect ${panel}/></clipPath><rect ${panel} fill="${PANEL_TINT}"/>` +
    `<g clip-path="url(#panel)"><g transform="${fit}" stroke-width="${outlineWidth}">${figure}</g></g>` +
    `<rect ${panel} fill="none" stroke="${OLD_GOLD}" stroke-width="8"/>`
  );
}
