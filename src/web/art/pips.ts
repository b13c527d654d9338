import type { Suit } from '../../cards/card.ts';

/**
 * Each suit in a 0 0 100 100 box. The silhouettes differ as much as they can: deep notches in the club against
 * the spade's sharp point, and a broad heart against a narrow diamond.
 */
export const SUIT_PATHS: Record<Suit, string> = {
  C: 'M50 0A22 22 0 0 1 66.5 36.5Q61 42 57 49Q62 45 66 42.5A22 22 0 1 1 58 73.5Q55 69 53.5 64C54 80 58 92 68 97V100H32V97C42 92 46 80 46.5 64Q45 69 42 73.5A22 22 0 1 1 34 42.5Q38 45 43 49Q39 42 33.5 36.5A22 22 0 0 1 50 0Z',
  D: 'M50 0Q68 28 91 50Q68 72 50 100Q32 72 9 50Q32 28 50 0Z',
  H: 'M50 99C38 77 2 57 2 29C2 13 13 2 27 2C38 2 47 9 50 21C53 9 62 2 73 2C87 2 98 13 98 29C98 57 62 77 50 99Z',
  S: 'M50 0C61 20 94 38 94 61C94 74 85 82 74 82C65 82 57 77 53.5 70C54 83 58 92 67 97V100H33V97C42 92 46 83 46.5 70C43 77 35 82 26 82C15 82 6 74 6 61C6 38 39 20 50 0Z',
};

/** A pip `size` high, centred on x, y. It inherits its colour. */
export function pip(suit: Suit, x: number, y: number, size: number, upsideDown = false): string {
  const scale = (upsideDown ? -size : size) / 100;
  return `<path transform="translate(${x} ${y}) scale(${scale}) translate(-50 -50)" d="${SUIT_PATHS[suit]}"/>`;
}
