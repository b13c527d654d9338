import type { Suit } from '../../cards/card.ts';
import { GOLD, OLD_GOLD, PAPER } from './palette.ts';
import { pip } from './pips.ts';
import { selbuRose } from './selbu-rose.ts';

const PIP_SIZE = 540;
const LEAF = 'M0 0Q10-30 62-34Q46 4 0 0Z';
const WREATH_RADIUS = 375;
const LEAF_PAIRS = 15;

/** How far the widest part of each pip, where the rose sits, is below the pip's centre. */
const ROSE_OFFSET: Record<Suit, number> = { C: 5, D: 0, H: -25, S: 0 };

/** One large pip inlaid with a Selbu rose, in a laurel wreath. */
export function ornamentedAce(suit: Suit): string {
  const roseY = ROSE_OFFSET[suit];
  return (
    `<g transform="translate(500 850)">` +
    `<g fill="${OLD_GOLD}">${branch()}<g transform="scale(-1 1)">${branch()}</g>${selbuRose(0, WREATH_RADIUS, 36)}</g>` +
    pip(suit, 0, 0, PIP_SIZE) +
    `<g fill="${PAPER}">${selbuRose(0, roseY, 92)}</g><circle cy="${roseY}" r="12" fill="${GOLD}"/></g>`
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
