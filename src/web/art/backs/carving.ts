import { framedBack } from '../back-frame.ts';
import { box, diceOf, filled, mix, polygon, type Spot, times } from '../motifs/drawing.ts';
import { BACK_COLOURS } from '../palette.ts';

const WOOD = '#d9a35c';
const LIT = '#f6d596';
const SHADE = '#4a230c';
/** The light comes from the upper left, as an angle from the right. */
const LIGHT_ANGLE = -2.2;

/** A chip cut out with a knife: a facet slopes from each edge to the deepest spot, and takes the light as it faces. */
function chip(...corners: Spot[]): string {
  const mean = (axis: 0 | 1): number =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  const deepest: Spot = [mean(0), mean(1)];
  const facets = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length]!;
    const side = Math.sign(
      (to[0] - from[0]) * (deepest[1] - from[1]) - (to[1] - from[1]) * (deepest[0] - from[0]),
    );
    const facing = Math.atan2(to[1] - from[1], to[0] - from[0]) + (side * Math.PI) / 2;
    const light = (1 + Math.cos(facing - LIGHT_ANGLE)) / 2;
    const tone =
      light > 0.75
        ? mix(BACK_COLOURS.carving, LIT, (light - 0.75) * 4)
        : mix(SHADE, BACK_COLOURS.carving, light / 0.75);
    return filled(polygon([from, to, deepest]), tone);
  });
  return filled(polygon(corners), '#7a4419') + facets.join('');
}

/** Finds spots around a centre, by their radius and their share of a turn. */
function compassAt([x, y]: Spot): (radius: number, turn: number) => Spot {
  return (radius, turn) => [
    x + radius * Math.sin(2 * Math.PI * turn),
    y - radius * Math.cos(2 * Math.PI * turn),
  ];
}

function groove([x, y]: Spot, radius: number): string {
  const ring = (shift: number, colour: string): string =>
    `<circle cx="${x + shift}" cy="${y + shift}" r="${radius}" fill="none" stroke="${colour}" stroke-width="6"/>`;
  return ring(3, LIT) + ring(0, SHADE);
}

function star(centre: Spot, radius: number, points: number): string {
  const at = compassAt(centre);
  const rays = times(points, (index) => {
    const [turn, half] = [index / points, 0.5 / points];
    return (
      chip(
        at(radius * 0.04, turn),
        at(radius * 0.55, turn - half * 0.88),
        at(radius, turn),
        at(radius * 0.55, turn + half * 0.88),
      ) + chip(at(radius * 0.64, turn + half), at(radius, turn + half * 0.2), at(radius, turn + half * 1.8))
    );
  });
  return rays.join('') + groove(centre, radius + 12);
}

function teeth(inner: number, outer: number, count: number): string {
  const at = compassAt([0, 0]);
  const pairs = times(count, (index) => {
    const [turn, half] = [index / count, 0.5 / count];
    return chip(at(inner, turn), at(outer, turn - half * 0.92), at(outer, turn + half * 0.92));
  });
  return pairs.join('') + groove([0, 0], outer + 14);
}

/** What lies between the great rosette and one end of the board, `end` away. */
function ending(end: number): string {
  const side = Math.sign(end);
  const edge = end - side * 18;
  const row = times(12, (index) => {
    const x = -372 + index * 62;
    return chip([x + 2, edge], [x + 60, edge], [x + 31, edge - side * 56]);
  });
  const room = Math.abs(end) - 80;
  const stars = [-1, 1].map((hand) => {
    const radius = 62 + (room - 510) * 0.3;
    return star([hand * (358 - radius), side * (room - radius - 20)], radius, 6);
  });
  const [middle, reach] = [side * ((room + 378) / 2), (room - 378) / 2 - 10];
  const lozenge = [-1, 1].flatMap((hand) =>
    [-1, 1].map((way) =>
      chip([hand * 4, middle + way * 4], [hand * 4, middle + way * reach], [hand * 130, middle + way * 4]),
    ),
  );
  return [...row, ...stars, ...lozenge].join('');
}

/** Karveskurd: the chip carving of mangle boards and butter boxes. */
export function carving(height: number): string {
  const dice = diceOf(4);
  const grain = times(70, () => box([dice(-390, 390), -height / 2], dice(2, 12), height, '#a8682a', 0.13));
  const end = height / 2 - 110;
  const picture =
    box([-500, -height / 2], 1000, height, WOOD) +
    grain.join('') +
    star([0, 0], 258, 12) +
    teeth(284, 352, 32) +
    ending(end) +
    ending(-end);
  return framedBack({ band: '#74401a', line: LIT }, picture, height);
}
