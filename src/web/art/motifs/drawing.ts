// Small pieces of SVG that the backs and the tables share.
import { Random } from '../../../cards/random.ts';

export type Spot = readonly [x: number, y: number];

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

export function polygon(spots: readonly Spot[]): string {
  return `M${spots.map(([x, y]) => `${tenths(x)} ${tenths(y)}`).join(' ')}Z`;
}

export function filled(path: string, fill: string, opacity = 1): string {
  return `<path d="${path}" fill="${fill}" fill-opacity="${opacity}"/>`;
}

export function dot([x, y]: Spot, radius: number, fill: string, opacity = 1): string {
  return `<circle cx="${tenths(x)}" cy="${tenths(y)}" r="${tenths(radius)}" fill="${fill}" fill-opacity="${opacity}"/>`;
}

export function box([x, y]: Spot, width: number, height: number, fill: string, opacity = 1): string {
  return filled(
    `M${tenths(x)} ${tenths(y)}h${tenths(width)}v${tenths(height)}h${tenths(-width)}Z`,
    fill,
    opacity,
  );
}

export function moved(transform: string, content: string): string {
  return `<g transform="${transform}">${content}</g>`;
}

export function mirrored(content: string): string {
  return content + moved('scale(-1 1)', content);
}

/** `count` copies, turned evenly about the origin. */
export function around(count: number, content: string, firstAngle = 0): string {
  return times(count, (index) => moved(`rotate(${firstAngle + (360 * index) / count})`, content)).join('');
}

type Stop = readonly [offset: number, colour: string, opacity?: number];

function stopsOf(stops: readonly Stop[]): string {
  return stops
    .map(
      ([at, colour, opacity = 1]) =>
        `<stop offset="${at}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
    )
    .join('');
}

/** A gradient from the top of a shape to its foot. */
export function fade(id: string, ...stops: Stop[]): string {
  return `<linearGradient id="${id}" x2="0" y2="1">${stopsOf(stops)}</linearGradient>`;
}

/** A gradient from the centre of a shape to its edge. */
export function glow(id: string, ...stops: Stop[]): string {
  return `<radialGradient id="${id}">${stopsOf(stops)}</radialGradient>`;
}

/** The colour that lies `share` of the way between two, all as #rrggbb. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [start, end] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(start! + (end! - start!) * share);
  });
  return `#${channels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

export type Dice = (least: number, most: number) => number;

/** Seeded, so that a drawing is the same every time. */
export function diceOf(seed: number): Dice {
  const random = new Random(seed);
  return (least, most) => least + ((most - least) * random.below(1000)) / 1000;
}

/** A smooth wobble between about -1 and 1, which repeats after 1. */
export function wobble(dice: Dice, ...frequencies: number[]): (at: number) => number {
  const waves = frequencies.map((frequency, index) => ({
    frequency,
    phase: dice(0, 1),
    size: 0.6 / (index + 1),
  }));
  return (at) =>
    waves.reduce(
      (sum, { frequency, phase, size }) => sum + size * Math.sin(2 * Math.PI * (frequency * at + phase)),
      0,
    );
}
