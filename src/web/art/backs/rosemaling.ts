import { framedBack } from '../back-frame.ts';
import { box, dot, mirrored, moved } from '../motifs/drawing.ts';
import { blossom, type Paints, rose, spray } from '../motifs/rosemaling.ts';
import { BACK_COLOURS } from '../palette.ts';

const PAINTS: Paints = {
  ground: '#132c44',
  scroll: '#dc9f35',
  leaf: '#3f9188',
  petal: '#cb3f2f',
  light: '#fbefd0',
};

/** The lid of a painted chest, the same either way up. */
export function rosemaling(height: number): string {
  const reach = height / 2 - 125;
  const corner = blossom([295, 88 - reach], 0.62 + (height - 1400) / 2500, PAINTS);
  const half = `<g id="spray">${spray(reach, PAINTS)}${mirrored(corner)}</g><use href="#spray" transform="scale(1 -1)"/>`;
  const picture =
    box([-500, -height / 2], 1000, height, PAINTS.ground) +
    half +
    mirrored(moved('translate(322 0) scale(.42)', rose(PAINTS))) +
    dot([0, 0], 158, PAINTS.ground) +
    moved('scale(1.5)', rose(PAINTS));
  return framedBack({ band: BACK_COLOURS.rosemaling, line: PAINTS.light }, picture, height);
}
