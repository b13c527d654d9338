import { box, diceOf, filled, mix } from '../motifs/drawing.ts';
import { fromNearest } from '../motifs/knitting.ts';
import { type Form, type Layer, layer } from './layer.ts';

const YARNS = {
  red: '#8a2630',
  rose: '#9d3a3f',
  blue: '#27405f',
  ochre: '#8f6a27',
  green: '#35614f',
  flax: '#7c705d',
};
const SHADES = { light: 0, dark: 0.48 };
const THREAD_EM = 0.25;
const REPEAT = 48;

type Draft = (warp: number, weft: number) => string;

/** Every thread is a little uneven, as on a hand loom. */
function woven(draft: Draft, wefts: number, form: Form, position: string, repeat: string): Layer {
  const dice = diceOf(wefts);
  const shade = SHADES[form];
  const paths = new Map<string, string>();
  const add = (colour: string, path: string): void =>
    void paths.set(colour, (paths.get(colour) ?? '') + path);
  for (let weft = 0; weft < wefts; weft++) {
    const thickness = dice(0, 2);
    for (let warp = 0; warp < REPEAT; warp++) {
      const yarn = mix(draft(warp, weft), '#0d0608', shade + 0.035 * Math.round(thickness + dice(0, 1.4)));
      const corner = `M${warp * 4} ${weft * 4}`;
      const isOver = (warp + weft) % 2 === 0;
      add(yarn, corner + (isOver ? 'm0 .5h4v3h-4z' : 'm.5 0h3v4h-3z'));
    }
  }
  const threads = Array.from(paths, ([colour, path]) => filled(path, colour));
  const gaps = box([0, 0], REPEAT * 4, wefts * 4, mix('#54161d', '#0d0608', shade));
  const place = `${position} / ${REPEAT * THREAD_EM}em ${wefts * THREAD_EM}em ${repeat}`;
  return layer([0, 0, REPEAT * 4, wefts * 4], gaps + threads.join(''), place);
}

/** The diamond twill that weavers call goose eye. */
const gooseEye: Draft = (warp, weft) =>
  (fromNearest(warp, 16) + fromNearest(weft, 16)) % 4 === 0 ? YARNS.rose : YARNS.red;

/** The border of an åkle: a row of diamonds between bands of lightning. */
const border: Draft = (warp, weft) => {
  const { red, blue, ochre, green, flax } = YARNS;
  const down = Math.abs(weft - 24);
  if (down <= 11) {
    const fromEye = fromNearest(warp, 24) + down;
    return [ochre, red, red, flax, blue, ochre, blue, blue, green, green, flax, red][
      Math.floor(fromEye / 2)
    ]!;
  }
  if (down <= 14) return down === 13 && warp % 2 === 0 ? blue : flax;
  return [blue, blue, ochre, green, red, red, red][Math.floor((down - 15 + fromNearest(warp, 8)) / 2)]!;
};

/** A red cloth from the loom, laid for a feast. */
export function cloth(form: Form): Layer[] {
  return [
    woven(border, 49, form, 'left 50% bottom 5em', 'repeat-x'),
    woven(gooseEye, 32, form, '50% 100%', `repeat ${mix(YARNS.red, '#0d0608', SHADES[form] + 0.15)}`),
  ];
}
