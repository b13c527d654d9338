// Rose painting, built as a painter does: scrolls first, leaves that grow from them, then flowers and fine lines.
import { around, dot, filled, mirrored, mix, moved, polygon, type Spot, times } from './drawing.ts';

export interface Paints {
  readonly ground: string;
  readonly scroll: string;
  readonly leaf: string;
  readonly petal: string;
  readonly light: string;
}

/** Where the brush is, and its heading in degrees clockwise from straight up. */
interface Pose {
  readonly at: Spot;
  readonly heading: number;
}

const STEPS = 36;

function ahead({ at: [x, y], heading }: Pose, distance: number, aside = 0): Spot {
  const angle = ((heading + aside) * Math.PI) / 180;
  return [x + distance * Math.sin(angle), y - distance * Math.cos(angle)];
}

/** A line that bends evenly by `bend` degrees, and winds up by `wind` more towards its end. */
function curl(start: Pose, length: number, bend: number, wind: number): Pose[] {
  const poses = [start];
  for (let step = 1; step <= STEPS; step++) {
    const share = step / STEPS;
    const heading = start.heading + bend * share + wind * share ** 4;
    poses.push({ at: ahead({ at: poses.at(-1)!.at, heading }, length / STEPS), heading });
  }
  return poses;
}

/** The brush is set down lightly and pressed ever harder, so the stroke ends in a round drop. */
function drop(line: readonly Pose[], width: number, paint: string): string {
  const side = (aside: number): Spot[] =>
    line.map((pose, step) => ahead(pose, (width / 2) * (step / STEPS) ** 1.6, aside));
  return (
    filled(polygon([...side(90), ...side(-90).toReversed()]), paint) + dot(line.at(-1)!.at, width / 2, paint)
  );
}

/** A stroke that swells and tapers, between two distances to the right of the line. */
function swell(line: readonly Pose[], from: number, to: number, paint: string): string {
  const side = (reach: number): Spot[] =>
    line.map((pose, step) => ahead(pose, reach * Math.sin(Math.PI * (step / STEPS) ** 1.15) ** 1.2, 90));
  return filled(polygon([...side(from), ...side(to).toReversed()]), paint);
}

/** Dark on one side and light on the other, as from a brush loaded with two colours. */
function shaded(line: readonly Pose[], width: number, paint: string, { ground, light }: Paints): string {
  const tones = [mix(paint, ground, 0.35), paint, mix(paint, light, 0.25), mix(paint, light, 0.5)];
  return (
    tones.map((tone, index) => swell(line, width * (index / 4 - 0.5), width / 2, tone)).join('') +
    swell(line, width * 0.42, width * 0.56, light)
  );
}

/** A scroll with leaves along its outer side. It winds clockwise if `hand` is 1, and the other way if -1. */
function scroll(start: Pose, length: number, hand: number, paints: Paints): string {
  const stem = curl(start, length, hand * 235, hand * 330);
  const unit = length / 100;
  const leaves = [22, 19, 16, 13, 10, 7, 4].map((step, index) => {
    const size = unit * [13, 17, 21, 24, 25, 24, 22][index]!;
    const pose = { at: stem[step]!.at, heading: stem[step]!.heading - hand * 14 };
    const leaf = shaded(curl(pose, size, hand * 22, -hand * 95), -hand * size * 0.27, paints.leaf, paints);
    const tear = curl({ ...pose, heading: pose.heading - hand * 22 }, size * 0.72, -hand * 8, -hand * 40);
    return (
      leaf +
      drop(
        tear.map((each) => ({ ...each, at: ahead(each, size * 0.06, -hand * 90) })),
        size * 0.085,
        paints.light,
      )
    );
  });
  const inner = [5, 9, 13].map((step) =>
    drop(curl(stem[step]!, unit * 15, hand * 75, hand * 90), unit * 3.6, paints.petal),
  );
  return (
    leaves.join('') +
    inner.join('') +
    shaded(stem, -hand * unit * 5.4, paints.scroll, paints) +
    dot(stem.at(-1)!.at, unit * 2.7, mix(paints.scroll, paints.light, 0.35)) +
    dot(stem.at(-1)!.at, unit * 1.2, paints.petal)
  );
}

function petal(length: number, width: number, paint: string, { ground, light }: Paints): string {
  const shape = (size: number): string => {
    const [tip, side] = [-length * size, width * size];
    return `M0 0C${side} ${tip * 0.45} ${side} ${tip * 0.92} 0 ${tip}C${-side} ${tip * 0.92} ${-side} ${tip * 0.45} 0 0Z`;
  };
  const tones = [light, mix(paint, light, 0.4), mix(paint, light, 0.15), paint, mix(paint, ground, 0.3)];
  return tones.map((tone, index) => filled(shape([1, 0.96, 0.88, 0.78, 0.6][index]!), tone)).join('');
}

/** A round flower with a radius of 100. */
export function rose(paints: Paints): string {
  const { scroll: ochre, petal: red, light, ground } = paints;
  const vein = drop(curl({ at: [0, -50], heading: 0 }, 28, 0, 0), 7, light);
  return (
    around(8, petal(100, 46, red, paints) + vein) +
    around(8, petal(58, 25, ochre, paints), 22.5) +
    dot([0, 0], 23, ground) +
    around(10, dot([0, -17], 3, light)) +
    dot([0, 0], 10, red)
  );
}

/** A small rose with leaves that hang down from it. */
export function blossom([x, y]: Spot, size: number, paints: Paints): string {
  const leaves = [
    [168, 290, -38],
    [188, 230, -10],
    [205, 200, 40],
  ] as const;
  const foliage = leaves.map(([heading, length, bend]) =>
    shaded(curl({ at: [0, 0], heading }, length, -bend, bend * 1.5), 62, paints.leaf, paints),
  );
  return moved(`translate(${x} ${y}) scale(${size})`, foliage.join('') + rose(paints));
}

/** A tulip that stands on the origin, 100 high. */
function tulip(paints: Paints): string {
  const lip = shaded(curl({ at: [0, 0], heading: 62 }, 112, -105, 170), -30, paints.petal, paints);
  const stamen = drop(curl({ at: [6, -55], heading: 8 }, 48, 12, 30), 7, paints.light);
  return (
    mirrored(stamen) + petal(100, 34, paints.scroll, paints) + mirrored(lip) + dot([0, -112], 5, paints.light)
  );
}

/** A spray that grows up from the origin: about 370 to each side, and `reach` high at the tip of its tulip. */
export function spray(reach: number, paints: Paints): string {
  const stalk = reach - 165;
  const sprigs = times(Math.floor((stalk - 300) / 48), (index) => {
    const line = curl({ at: [0, -stalk + 50 + index * 48], heading: 14 }, 150 - index * 22, 50, 70);
    return shaded(line, -38 + index * 5, paints.leaf, paints);
  });
  const tendril = curl({ at: [70, -stalk + 40], heading: 34 }, 250, 40, 350);
  const side =
    sprigs.join('') +
    shaded(tendril, -20, paints.scroll, paints) +
    dot(tendril.at(-1)!.at, 11, paints.light) +
    scroll({ at: [20, -70], heading: -4 }, 700, 1, paints);
  return (
    swell(curl({ at: [0, 0], heading: 0 }, stalk + 70, 0, 0), -7, 7, paints.leaf) +
    mirrored(side) +
    moved(`translate(0 ${-stalk}) scale(1.4)`, tulip(paints))
  );
}
