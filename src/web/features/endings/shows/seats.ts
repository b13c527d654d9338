import type { Rect, Size } from '../../../table/geometry.ts';
import type { Scene } from './scene.ts';

/** A part of the table for each group, half on either side of the result, that best holds a figure of this size. */
export function seatsFor({ size, result, groups }: Scene, figure: Size): Rect[] {
  const above = Math.max(1, (size.height - result.height) / 2);
  const beside = Math.max(1, (size.width - result.width) / 2);
  const sides = [
    [0, size.height - above].map((y) => ({ x: 0, y, width: size.width, height: above })),
    [0, size.width - beside].map((x) => ({ x, y: 0, width: beside, height: size.height })),
  ];
  const perSide = groups / 2;
  const plans = Array.from({ length: perSide }, (_, index) => index + 1)
    .filter((across) => perSide % across === 0)
    .flatMap((across) => sides.map((pair) => pair.flatMap((side) => cut(side, across, perSide / across))));
  const fit = ([seat]: Rect[]): number => Math.min(seat!.width / figure.width, seat!.height / figure.height);
  return plans.toSorted((one, other) => fit(other) - fit(one))[0] ?? [];
}

function cut(whole: Rect, across: number, down: number): Rect[] {
  const [width, height] = [whole.width / across, whole.height / down];
  return Array.from({ length: across * down }, (_, index) => ({
    x: whole.x + (index % across) * width,
    y: whole.y + Math.floor(index / across) * height,
    width,
    height,
  }));
}
