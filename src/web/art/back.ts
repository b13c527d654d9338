import { framedBack } from './back-frame.ts';
import { BACK_COLOURS } from './palette.ts';
import { selbuRose } from './selbu-rose.ts';
import { CARD_HEIGHT } from './sheet.ts';

const WOOL = BACK_COLOURS.selbu;
const DARK_WOOL = '#7d1322';
const LIGHT_WOOL = '#bd4249';
const CREAM = '#f8ebcf';

/** Half the diagonal of one diamond in the lattice. */
const CELL = 130;

/** The back that comes with the page: a Selbu rose on a knitted lattice, tone on tone. */
export function backSvg(height = CARD_HEIGHT): string {
  return framedBack({ band: WOOL, line: CREAM }, lattice() + medallion(), height);
}

function diamond(radius: number): string {
  return `M0 ${-radius}L${radius} 0 0 ${radius} ${-radius} 0Z`;
}

/** Square dots in a row, like single stitches. `count` of them fit on each side of the diamond. */
function stitchedDiamond(radius: number, count: number, size: number): string {
  const gap = ((radius * Math.SQRT2) / count - 0.01).toFixed(3);
  return `<path d="${diamond(radius)}" fill="none" stroke="${CREAM}" stroke-width="${size}" stroke-linecap="square" stroke-dasharray=".01 ${gap}"/>`;
}

function lattice(): string {
  const cell = `<g id="cell"><path d="${diamond(CELL)}" fill="none" stroke="${DARK_WOOL}" stroke-width="14"/><g fill="${LIGHT_WOOL}">${selbuRose(0, 0, 58)}</g></g>`;
  const copies: string[] = [];
  for (let row = -6; row <= 6; row++) {
    for (let column = -3; column <= 3; column++) {
      if ((row + column) % 2 === 0) copies.push(`<use href="#cell" x="${column * CELL}" y="${row * CELL}"/>`);
    }
  }
  return `<defs>${cell}</defs>${copies.join('')}`;
}

function medallion(): string {
  const radius = 3 * CELL;
  const satellites = [-1, 1].map((side) => selbuRose(0, side * 4 * CELL, 58)).join('');
  return (
    `<path d="${diamond(radius)}" fill="${DARK_WOOL}" stroke="${CREAM}" stroke-width="12"/>` +
    stitchedDiamond(radius - 42, 14, 14) +
    `<g fill="${CREAM}">${selbuRose(0, 0, 200)}${satellites}</g>`
  );
}
