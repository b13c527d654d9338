import { framedBack } from '../back-frame.ts';
import { moved } from '../motifs/drawing.ts';
import { fromNearest, isInRose, isLouse, knitted, STITCH } from '../motifs/knitting.ts';
import { BACK_COLOURS } from '../palette.ts';

const BLACK = BACK_COLOURS.setesdal;
const WHITE = '#f7f0df';
const RED = '#c5283a';
const GREEN = '#2f8a63';
const SCALE = 2;

/** "Kross og kringle": crosses and rings in turn, seven rows high. */
function isInCrossOrRing(column: number, row: number): boolean {
  const [fromRing, fromCross] = [fromNearest(column, 16), fromNearest(column + 8, 16)];
  return fromRing + row === 3 || fromRing + row === 0 || (fromCross <= 3 && fromCross === row);
}

function yarnAt(column: number, signedRow: number): string {
  const row = Math.abs(signedRow);
  const pattern = (isWhite: boolean): string => (isWhite ? WHITE : BLACK);
  if (row <= 9) {
    const fromSide = Math.abs(Math.abs(column) - 19) + row;
    if (Math.abs(column) + row === 0 || fromSide <= 1) return RED;
    return pattern(isInRose(column, row, 4) || fromSide === 3 || fromSide === 6 || fromSide === 7);
  }
  if (row === 10 || row === 12) return RED;
  if (row === 11) return column % 2 === 0 ? WHITE : GREEN;
  if (row === 13 || row === 21) return WHITE;
  if (row <= 20) return pattern(!isInCrossOrRing(column, Math.abs(row - 17)));
  if (row <= 23) return pattern(fromNearest(column, 4) <= 23 - row);
  return pattern(isLouse(column, row - 22, 4));
}

/** The black and white lusekofte, with the red and green of its embroidered collar. */
export function setesdal(height: number): string {
  const rows = Math.ceil((height / 2 - 100) / SCALE / STITCH);
  const wool = knitted(yarnAt, [-20, 20], [-rows, rows], 0.24);
  return framedBack({ band: '#1b1d24', line: WHITE }, moved(`scale(${SCALE})`, wool), height);
}
