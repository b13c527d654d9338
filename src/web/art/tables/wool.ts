import { type Chart, fromNearest, isInRose, isLouse, knitted, STITCH } from '../motifs/knitting.ts';
import { type Form, type Layer, layer } from './layer.ts';

const YARNS = {
  light: { ground: '#3b526f', louse: '#516887', pattern: '#62748c', stripe: '#8f3f48' },
  dark: { ground: '#1d2736', louse: '#2c394c', pattern: '#414e61', stripe: '#562730' },
};
const STITCH_EM = 0.5;
const REPEAT = 24;

function swatch(chart: Chart, rows: number, position: string, repeat: string): Layer {
  // One stitch more on every side, since each reaches into its neighbours.
  const stitches = knitted(chart, [-1, REPEAT], [-1, rows], 0.24);
  const view = [-STITCH / 2, -STITCH / 2, REPEAT * STITCH, rows * STITCH] as const;
  return layer(view, stitches, `${position} / ${REPEAT * STITCH_EM}em ${rows * STITCH_EM}em ${repeat}`);
}

/** A lusekofte spread out, with a border of roses at its hem. */
export function wool(form: Form): Layer[] {
  const { ground, louse, pattern, stripe } = YARNS[form];
  const border: Chart = (column, row) => {
    const [across, down] = [fromNearest(column - 12, REPEAT), Math.abs(row - 16)];
    if (down === 10 || across + down === 0) return stripe;
    if (down >= 11) return down <= 13 && fromNearest(column, 4) <= 13 - down ? pattern : ground;
    const fromSide = 12 - across + down;
    return isInRose(across, down, 4) || fromSide === 2 || fromSide === 0 ? pattern : ground;
  };
  return [
    swatch(border, 32, 'left 50% bottom 4em', 'repeat-x'),
    swatch(
      (column, row) => (isLouse(column, row - 3, 6) ? louse : ground),
      24,
      '50% 100%',
      `repeat ${ground}`,
    ),
  ];
}
