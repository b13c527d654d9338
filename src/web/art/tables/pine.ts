import { box, type Dice, diceOf, glow, mix, type Spot, times, wobble } from '../motifs/drawing.ts';
import { type Form, type Layer, layer } from './layer.ts';

const LENGTH = 1600;
const PLANK = 200;
const PLANKS = 5;
const STEPS = 80;
const TONES = {
  light: { pale: '#9a6730', deep: '#8e5726', grain: '#5e2d0e', gap: '#2e1607' },
  dark: { pale: '#553619', deep: '#472a12', grain: '#211004', gap: '#0e0602' },
};

interface Knot {
  readonly at: Spot;
  readonly radius: number;
}

/** The grain flows around a knot. */
function pushed(x: number, y: number, knots: readonly Knot[]): number {
  return knots.reduce((sum, { at, radius }) => {
    const [along, across] = [(x - at[0]) / radius, (y - at[1]) / radius];
    return (
      sum + 1.5 * radius * Math.tanh(across * 2) * Math.exp(-((along / 3.2) ** 2) - Math.abs(across) / 3)
    );
  }, y);
}

/** A plank is a flat cut through the rings of a trunk that is not quite straight, which is what makes the arches. */
function grainOf(knots: readonly Knot[], colour: string, dice: Dice): string {
  const [depth, drift, middle] = [wobble(dice, 1, 2), wobble(dice, 1, 2, 5), dice(50, 150)];
  const trunk = times(STEPS + 1, (step) => ({
    x: (step * LENGTH) / STEPS,
    heart: middle + 9 * drift(step / STEPS),
    cut: 78 + 27 * depth(step / STEPS),
  }));
  const ring = (radius: number): string => {
    const side = (sign: number): string[] =>
      trunk.map(({ x, heart, cut }) => {
        const y = heart + sign * Math.sqrt(Math.max(0, radius ** 2 - cut ** 2));
        return `${x} ${pushed(x, y, knots).toFixed(1)}`;
      });
    return `M${[...side(1), ...side(-1).toReversed()].join(' ')}Z`;
  };
  let rings = '';
  for (let radius = 56; radius < 190; radius += dice(5, 11)) {
    const outer = ring(radius);
    rings += `<path d="${outer}${ring(radius - dice(3, 5))}" fill-opacity=".11"/><path d="${outer}${ring(radius - dice(0.7, 1.6))}" fill-opacity=".24"/>`;
  }
  return `<g fill="${colour}" fill-rule="evenodd">${rings}</g>`;
}

function knotOf({ at: [x, y], radius }: Knot, colour: string): string {
  const oval = (size: number, paint: string): string =>
    `<ellipse cx="${x}" cy="${y}" rx="${radius * size * 1.35}" ry="${radius * size}" ${paint}/>`;
  const rings = [1, 0.72, 0.45, 0.18].map((size) =>
    oval(size, `fill="${colour}" fill-opacity=".3" stroke="${colour}" stroke-opacity=".55"`),
  );
  return oval(3.4, 'fill="url(#resin)"') + rings.join('');
}

/** A kitchen table of old, oiled pine. */
export function pine(form: Form): Layer[] {
  const { pale, deep, grain, gap } = TONES[form];
  const dice = diceOf(21);
  const planks = times(PLANKS, (index) => {
    const knots = [dice(170, 720), dice(880, 1430)].map((x): Knot => ({
      at: [x, dice(35, 165)],
      radius: dice(6, 14),
    }));
    const fibres = times(60, () =>
      box([dice(0, LENGTH - 300), dice(0, PLANK)], dice(60, 300), 0.8, grain, 0.14),
    );
    return (
      `<svg y="${index * PLANK}" width="${LENGTH}" height="${PLANK}">` +
      box([0, 0], LENGTH, PLANK, mix(pale, deep, dice(0, 1))) +
      grainOf(knots, grain, dice) +
      fibres.join('') +
      knots.map((knot) => knotOf(knot, grain)).join('') +
      box([0, PLANK - 6], LENGTH, 6, gap, 0.16) +
      box([0, PLANK - 2], LENGTH, 2, gap, 0.7) +
      box([0, 0], LENGTH, 1.5, pale) +
      '</svg>'
    );
  });
  const wood = glow('resin', [0.2, grain, 0.4], [1, grain, 0]) + planks.join('');
  return [layer([0, 0, LENGTH, PLANK * PLANKS], wood, `50% 0 / 90em 56.25em ${deep}`)];
}
