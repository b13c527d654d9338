import {
  box,
  type Dice,
  dot,
  fade,
  filled,
  moved,
  polygon,
  type Spot,
  tenths,
  times,
  wobble,
} from './drawing.ts';

/** Breaks each stretch of a line in two, `depth` times over, so that it looks like rock. */
export function rugged(line: readonly Spot[], dice: Dice, depth = 3, roughness = 0.1): Spot[] {
  if (depth === 0) return [...line];
  const broken = line.flatMap(([x, y], index): Spot[] => {
    const [nextX, nextY] = line[index + 1] ?? [];
    if (nextX === undefined || nextY === undefined) return [[x, y]];
    const shift = dice(-roughness, roughness);
    return [
      [x, y],
      [(x + nextX) / 2 + (nextY - y) * shift, (y + nextY) / 2 - (nextX - x) * shift],
    ];
  });
  return rugged(broken, dice, depth - 1, roughness);
}

/** Reads x, y, x, y and so on. */
export function spots(...numbers: number[]): Spot[] {
  return times(numbers.length / 2, (index) => [numbers[2 * index]!, numbers[2 * index + 1]!]);
}

/** Mountains that stand on y = 0. Each peak of the skyline has a `lit` face to its left. */
export function mountains(skyline: readonly Spot[], dice: Dice, rock: string, lit: string): string {
  const ridge = rugged(skyline, dice);
  const faces = skyline.map(([x, y], index) => {
    const [before, after] = [skyline[index - 1], skyline[index + 1]];
    if (!before || !after || y > before[1]) return '';
    const width = x - before[0];
    const spur = spots(
      x,
      y,
      x + width * 0.1,
      y * 0.74,
      x - width * 0.3,
      y * 0.52,
      x - width * 0.22,
      y * 0.3,
      x - width * 1.1,
      0,
    );
    const slope = ridge.slice((index - 1) * 8, index * 8);
    const gully = rugged([spur.at(-1)!, [x - width * 0.8, before[1] * 0.6], before], dice, 2, 0.2);
    return filled(polygon([...slope, ...rugged(spur, dice, 2, 0.2), ...gully]), lit);
  });
  return filled(polygon([[skyline[0]![0], 0], ...ridge, [skyline.at(-1)![0], 0]]), rock) + faces.join('');
}

export function spruce([x, y]: Spot, height: number, colour: string): string {
  const boughs = times(7, (tier): Spot[] => {
    const [down, out] = [((tier + 1) / 7.6) * height, (0.035 + tier * 0.03) * height];
    return [
      [out, down - height],
      [tier === 6 ? height * 0.02 : out * 0.42, down - height * 1.02],
    ];
  }).flat();
  const side: Spot[] = [[0, -height], ...boughs, [height * 0.02, 0]];
  const outline = [...side, ...side.map(([out, up]): Spot => [-out, up]).toReversed()];
  return filled(polygon(outline.map(([out, up]) => [x + out, y + up])), colour);
}

export function stars(count: number, [width, height]: Spot, size: number, dice: Dice): string {
  const star = (): string =>
    dot([dice(-width / 2, width / 2), -dice(0, height)], size * dice(0.4, 1), '#ffffff', dice(0.25, 0.9));
  return times(count, star).join('');
}

export const AURORA_COLOURS = fade(
  'ray',
  [0, '#a04ce0', 0],
  [0.3, '#7a62e6', 0.22],
  [0.58, '#22c7b8', 0.5],
  [0.84, '#4dfca6', 1],
  [0.91, '#b4ffcf', 0.9],
  [1, '#4dfca6', 0],
);

/** A curtain of northern lights, whose hem follows `hem` from 0 to 1. It needs `AURORA_COLOURS`. */
export function curtain(hem: (share: number) => Spot, height: number, rayWidth: number, dice: Dice): string {
  const count = 260;
  const [tall, bright] = [wobble(dice, 3, 11, 29, 53), wobble(dice, 2, 9, 23)];
  const rays = times(count, (index) => {
    const share = index / count;
    const [x, y] = hem(share);
    const [width, length] = [rayWidth * dice(0.5, 1.5), height * (1 + 0.3 * tall(share))];
    // Rays crowd together in a fold, and would add up to a solid block.
    const spread = Math.min(1, 0.3 + (Math.abs(hem(share + 1 / count)[0] - x) * 4) / rayWidth);
    const strength = (0.24 + 0.12 * bright(share)) * spread * Math.sin(Math.PI * share) ** 0.6;
    return box([x - width / 2, y - length], width, length, 'url(#ray)', Number(strength.toFixed(3)));
  });
  return rays.join('');
}

interface CabinPaints {
  readonly wall: string;
  readonly gable: string;
  readonly roof: string;
  readonly window: string;
}

/** A cabin that stands on the spot, 100 wide at a `size` of 1. */
export function cabin([x, y]: Spot, size: number, { wall, gable, roof, window }: CabinPaints): string {
  const panes = [-37, 4, 28].map(
    (left) => box([left, -26], 13, 14, window) + box([left + 5.8, -26], 1.4, 14, wall),
  );
  return moved(
    `translate(${x} ${y}) scale(${size})`,
    filled('M-50 0V-34L-30-58-10-34V0Z', gable) +
      filled('M-10 0V-35H50V0Z', wall) +
      box([16, -70], 8, 14, wall) +
      filled('M-57-31-31-63H35L57-32H-11L-30-56-52-29Z', roof) +
      panes.join(''),
  );
}

/** Thin streaks on water that lies below y = 0, longer as they come nearer. */
export function ripples(count: number, [width, depth]: Spot, colour: string, dice: Dice): string {
  const streak = (): string => {
    const near = dice(0.02, 1) ** 1.5;
    const [x, y, length] = [dice(-width / 2, width / 2), near * depth, dice(20, 60) + near * dice(30, 130)];
    return `<ellipse cx="${tenths(x)}" cy="${tenths(y)}" rx="${tenths(length / 2)}" ry="${tenths(0.8 + near * 1.8)}"/>`;
  };
  return `<g fill="${colour}" fill-opacity=".3">${times(count, streak).join('')}</g>`;
}

/** `scene` stands on y = 0, and shows upside down in the water below it. */
export function reflected(scene: string, squeeze: number, opacity: number): string {
  return `<g id="shore">${scene}</g><use href="#shore" transform="scale(1 ${-squeeze})" opacity="${opacity}"/>`;
}
