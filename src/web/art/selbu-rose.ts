/** Two of the eight petals, mirrored in the vertical axis, with their tips 100 from the centre. */
const PETAL_PAIR = 'M4-12V-56L48-100V-56ZM-4-12V-56L-48-100V-56Z';

/** The eight-petalled rose of Selbu knitting, centred on x, y. It inherits its colour. */
export function selbuRose(x: number, y: number, radius: number): string {
  const petals = [0, 90, 180, 270].map((angle) => `<path transform="rotate(${angle})" d="${PETAL_PAIR}"/>`);
  return `<g transform="translate(${x} ${y}) scale(${radius / 100})">${petals.join('')}</g>`;
}
