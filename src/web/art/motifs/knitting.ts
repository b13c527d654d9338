import { filled, mix } from './drawing.ts';

/** The width and the height of one stitch. */
export const STITCH = 10;

const WHOLE_STITCH = 'm0-2 5 4 5-4v10l-5 4-5-4z';
const LEGS =
  'm.5-2.6c3 1.6 4.6 5 4.3 14c-3.6-2.4-5.2-6-4.3-14zm9 0c-3 1.6-4.6 5-4.3 14c3.6-2.4 5.2-6 4.3-14z';

/** Gives the colour of the yarn in a column and a row. */
export type Chart = (column: number, row: number) => string;

type Span = readonly [first: number, last: number];

/** Stocking stitch, with the stitch 0, 0 centred on the origin. `depth` is how dark it is between the strands. */
export function knitted(chart: Chart, columns: Span, rows: Span, depth: number): string {
  const places = new Map<string, string[]>();
  for (let row = rows[0]; row <= rows[1]; row++) {
    for (let column = columns[0]; column <= columns[1]; column++) {
      const yarn = chart(column, row);
      if (!places.has(yarn)) places.set(yarn, []);
      places.get(yarn)!.push(`M${(column - 0.5) * STITCH} ${(row - 0.5) * STITCH}`);
    }
  }
  const layer = (shape: string, shade: number): string =>
    Array.from(places, ([yarn, starts]) =>
      filled(starts.join(shape) + shape, mix(yarn, '#000000', shade)),
    ).join('');
  return layer(WHOLE_STITCH, depth) + layer(LEGS, 0);
}

/** How far a stitch is from the nearest of the marks that lie `period` apart, with one at 0. */
export function fromNearest(stitch: number, period: number): number {
  return Math.abs(stitch - Math.round(stitch / period) * period);
}

/** The eight-petalled rose, which reaches twice `petal` stitches from its centre. */
export function isInRose(column: number, row: number, petal: number): boolean {
  const [across, down] = [Math.abs(column), Math.abs(row)];
  const [near, far] = [Math.min(across, down), Math.max(across, down)];
  return near >= 1 && near <= petal && far > near && far <= near + petal;
}

/** The single stitches that give the lusekofte its name, in staggered rows. */
export function isLouse(column: number, row: number, period: number): boolean {
  return row % period === 0 && fromNearest(column + row / 2, period) === 0;
}
