import { PANEL, PANEL_SHAPE } from './panel.ts';

/** The part of the two-headed figure that shows: it ends just short of the other chin. */
const CROP = { width: 1300, height: 1360 };

/** The upper half of a figure, filling the panel. */
export function croppedCourt(figure: string, outlineWidth: number): string {
  const { x, y, width, height } = PANEL;
  const fit = `translate(${x} ${y}) scale(${width / CROP.width} ${(height / CROP.height).toFixed(4)})`;
  return (
    `<clipPath id="panel"><rect ${PANEL_SHAPE}/></clipPath>` +
    `<g clip-path="url(#panel)"><g transform="${fit}" stroke-width="${outlineWidth}">${figure}</g></g>`
  );
}
