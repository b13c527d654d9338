import type { Suit } from '../../cards/card.ts';
import { GOLD, OLD_GOLD, PAPER } from './palette.ts';
import { pip } from './pips.ts';
import { selbuRose } from './selbu-rose.ts';

const PIP_SIZE = 500;
const LEAF = 'M0 0Q10-30 62-34Q46 4 0 0Z';
const WREATH_RADIUS = 355;
const LEAF_PAIRS = 15;

/** Moves each pip down until its weight, not its box, is centred in the wreath. */
const PIP_OFFSET: Record<Suit, number> = { C: -15, D: 0, H: 15, S: -15 };
const ROSE_RADIUS = 78;

/** One large pip inlaid with a Selbu rose, in a laurel wreath. */
export function ornamentedAce(suit: Suit, middle: number): string {
  return (
    `<g transform="translate(500 ${middle})">` +
    `<g fill="${OLD_GOLD}">${branch()}<g transform="scale(-1 1)">${branch()}</g>${selbuRose(0, WREATH_RADIUS, 36)}</g>` +
    pip(suit, 0, PIP_OFFSET[suit], PIP_SIZE) +
    // The disc fills the club's notches, which would cut into the rose.
    `<circle r="${ROSE_RADIUS + 34}"/><circle r="${ROSE_RADIUS + 24}" fill="none" stroke="${GOLD}" stroke-width="6"/>` +
    `<g fill="${PAPER}">${selbuRose(0, 0, ROSE_RADIUS)}</g></g>`
  );
}

/** The right half of the wreath, growing from the bottom. */
function branch(): string {
  const pair = `<path d="${LEAF}"/><path transform="scale(1 -1)" d="${LEAF}"/>`;
  return Array.from({ length: LEAF_PAIRS }, (_, index) => {
    const scale = (105 - 2 * index) / 100;
    return `<g transform="rotate(${-9 - index * 9}) translate(0 ${WREATH_RADIUS}) rotate(-4) scale(${scale})">${pair}</g>`;
  }).join('');
}
