import { PAPER } from './palette.ts';
import { CARD_WIDTH, sheet } from './sheet.ts';

/** The paper around a back, and the plain band inside it, each as far as it reaches from the card's edge. */
export const MARGIN = { width: 42, radius: 44 };
export const BAND = { width: 110, radius: 8 };

export interface Frame {
  readonly band: string;
  readonly line: string;
}

/**
 * A back with `picture` drawn around its centre. The border is plain, so that a stack of backs shows as even
 * stripes whatever the picture.
 */
export function framedBack({ band, line }: Frame, picture: string, height: number): string {
  const inset = ({ width, radius }: typeof BAND): string =>
    `x="${width}" y="${width}" width="${CARD_WIDTH - 2 * width}" height="${height - 2 * width}" rx="${radius}"`;
  return sheet(
    PAPER,
    `<rect ${inset(MARGIN)} fill="${band}"/><clipPath id="field"><rect ${inset(BAND)}/></clipPath>` +
      `<g clip-path="url(#field)"><g transform="translate(${CARD_WIDTH / 2} ${height / 2})">${picture}</g></g>` +
      `<rect ${inset(BAND)} fill="none" stroke="${line}" stroke-opacity=".7" stroke-width="7"/>`,
    height,
  );
}
