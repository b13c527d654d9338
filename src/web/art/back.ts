import { PAPER } from './palette.ts';
import { selbuRose } from './selbu-rose.ts';
import { CARD_HEIGHT, CARD_WIDTH, sheet } from './sheet.ts';

const WOOL = '#9e1b2a';
const DARK_WOOL = '#7d1322';
const LIGHT_WOOL = '#bd4249';
const CREAM = '#f8ebcf';

/** Half the diagonal of one diamond in the lattice. */
const CELL = 130;

/**
 * The back of every card: a Selbu rose on a knitted lattice. The border is plain and the lattice is tone on
 * tone, so that a stack of backs shows as even stripes.
 */
export function backSvg(): string {
  const field = inset(110, 8);
  return sheet(
    PAPER,
    `<rect ${inset(42, 44)} fill="${WOOL}"/><clipPath id="field"><rect ${field}/></clipPath>` +
      `<g clip-path="url(#field)"><g transform="translate(${CARD_WIDTH / 2} ${CARD_HEIGHT / 2})">${lattice()}${medallion()}</g></g>` +
      `<rect ${field} fill="none" stroke="${CREAM}" stroke-opacity=".7" stroke-width="7"/>`,
  );
}

function inset(margin: number, radius: number): string {
  return `x="${margin}" y="${margin}" width="${CARD_WIDTH - 2 * margin}" height="${CARD_HEIGHT - 2 * margin}" rx="${radius}"`;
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
  for (let row = -5; row <= 5; row++) {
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
