import { framedBack } from '../back-frame.ts';
import { box, dot, moved } from '../motifs/drawing.ts';
import { type Paints, rose, spray } from '../motifs/rosemaling.ts';

const PAINTS: Paints = {
  ground: '#132c44',
  scroll: '#dc9f35',
  leaf: '#3f9188',
  petal: '#cb3f2f',
  light: '#fbefd0',
};

/** The lid of a painted chest, the same either way up. */
export function rosemaling(height: number): string {
  const half = `<g id="spray">${spray(height / 2 - 125, PAINTS)}</g><use href="#spray" transform="scale(1 -1)"/>`;
  const picture =
    box([-500, -height / 2], 1000, height, PAINTS.ground) +
    half +
    dot([0, 0], 158, PAINTS.ground) +
    moved('scale(1.5)', rose(PAINTS));
  return framedBack({ band: '#a5382a', line: PAINTS.light }, picture, height);
}
