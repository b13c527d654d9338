import { outlineOf, type Panel } from './panel.ts';

/** The part of the two-headed figure that shows: it ends just short of the other chin. */
const CROP = { width: 1300, height: 1360 };
/** A face that is drawn out any further looks wrong, so a taller panel cuts the figure's sides instead. */
const MOST_STRETCH = 1.12;

/** The upper half of a figure, filling the panel. */
export function croppedCourt(figure: string, panel: Panel, outlineWidth: number): string {
  const down = Math.max(panel.width / CROP.width, panel.height / CROP.height);
  const across = Math.max(panel.width / CROP.width, down / MOST_STRETCH);
  const left = Math.round(panel.x + (panel.width - across * CROP.width) / 2);
  const fit = `translate(${left} ${panel.y}) scale(${across.toFixed(4)} ${down.toFixed(4)})`;
  return (
    `<clipPath id="panel"><rect ${outlineOf(panel)}/></clipPath>` +
    `<g clip-path="url(#panel)"><g transform="${fit}" stroke-width="${outlineWidth}">${figure}</g></g>`
  );
}
