export const CARD_WIDTH = 1000;
export const CARD_HEIGHT = 1400;

/** A standalone SVG document in the shape of a card, with `content` drawn on a ground of one colour. */
export function sheet(ground: string, content: string, height = CARD_HEIGHT): string {
  // Stretching leaves no bare edge when the size of the image is rounded to whole pixels.
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${CARD_WIDTH} ${height}" preserveAspectRatio="none">` +
    `<rect width="${CARD_WIDTH}" height="${height}" fill="${ground}"/>${content}</svg>`
  );
}
