import { box, diceOf, dot, mirrored, mix, moved, times } from '../motifs/drawing.ts';
import { type Paints, rose, spray } from '../motifs/rosemaling.ts';
import { type Form, type Layer, layer } from './layer.ts';

const PAINTS: Record<Form, Paints> = {
  light: { ground: '#1f4a58', scroll: '#80652f', leaf: '#2c6a66', petal: '#8c3f36', light: '#74715c' },
  dark: { ground: '#10232c', scroll: '#4b3c1e', leaf: '#1a403f', petal: '#552722', light: '#4d4c40' },
};

/** A painted table, worn by the years. Its roses grow from the near edge, where the cards seldom reach. */
export function rosemaling(form: Form): Layer[] {
  const paints = PAINTS[form];
  const dice = diceOf(3);
  const flower = `${dot([0, 0], 104, paints.ground)}${rose(paints)}`;
  const garland =
    `<g id="spray">${spray(640, paints)}</g>` +
    mirrored(`<use href="#spray" transform="translate(330 60) rotate(90) scale(.8)"/>`) +
    mirrored(moved('translate(350 60) scale(.9)', flower)) +
    moved('scale(1.7)', flower);
  const brushMarks = times(150, () =>
    box(
      [dice(0, 400), 0],
      dice(0.5, 5),
      10,
      mix(paints.ground, dice(0, 1) < 0.5 ? '#000000' : paints.leaf, 0.5),
      0.12,
    ),
  );
  return [
    layer([-900, -660, 1800, 1060], garland, '50% 100% / auto min(36em, 104%) no-repeat'),
    layer(
      [0, 0, 400, 10],
      box([0, 0], 400, 10, paints.ground) + brushMarks.join(''),
      `50% 0 / 25em 100% ${paints.ground}`,
    ),
  ];
}
