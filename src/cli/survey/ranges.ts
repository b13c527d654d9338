import { grouped } from '../figures.ts';

/** Deal numbers from the first to the last, both included. */
export type Range = readonly [first: number, last: number];

export function sizeOf(ranges: readonly Range[]): number {
  return ranges.reduce((sum, [first, last]) => sum + last - first + 1, 0);
}

/** The same deals in the fewest ranges, in order. Empty ranges are dropped. */
export function united(ranges: readonly Range[]): Range[] {
  const result: [number, number][] = [];
  for (const [first, last] of ranges.toSorted(([one], [other]) => one - other)) {
    const previous = result.at(-1);
    if (last < first) continue;
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else result.push([first, last]);
  }
  return result;
}

export function without(ranges: readonly Range[], removed: readonly Range[]): Range[] {
  let rest = united(ranges);
  for (const [start, end] of removed) {
    rest = united(
      rest.flatMap(([first, last]): Range[] => [
        [first, Math.min(last, start - 1)],
        [Math.max(first, end + 1), last],
      ]),
    );
  }
  return rest;
}

/** Part `index` (from 1) of `count` nearly equal parts. It is empty if there are too few deals to go round. */
export function shardOf([first, last]: Range, index: number, count: number): Range {
  const boundary = (parts: number): number => first + Math.floor(((last - first + 1) * parts) / count);
  return [boundary(index - 1), boundary(index) - 1];
}

export function rangesText(ranges: readonly Range[]): string {
  const shown = ranges
    .slice(0, 8)
    .map(([first, last]) => (first === last ? `${first}` : `${first} to ${last}`))
    .join(', ');
  return ranges.length > 8 ? `${shown} and ${grouped(ranges.length - 8)} more ranges` : shown;
}
