import type { Card } from '../../cards/card.ts';
import type { Language } from '../../engine/words.ts';
import { backSvg } from '../art/back.ts';
import { type FaceStyle, faceSvg } from '../art/face.ts';
import { CARD_HEIGHT, CARD_WIDTH } from '../art/sheet.ts';

/** Hands out the addresses of card pictures, and remembers which files that calls for. */
export class Pictures {
  /** SVG documents by their address from a page. */
  readonly used = new Map<string, string>();
  readonly #letters: FaceStyle['letters'];

  constructor(language: Language) {
    this.#letters = language === 'nb' ? 'norwegian' : 'english';
  }

  face(card: Card, pips: FaceStyle['pips']): string {
    return this.#use(`${card}-${pips}`, () => faceSvg(card, { letters: this.#letters, pips }));
  }

  back(): string {
    return this.#use('back', backSvg);
  }

  #use(name: string, draw: () => string): string {
    const address = `cards/${name}.svg`;
    if (!this.used.has(address)) this.used.set(address, cutOut(draw()));
    return address;
  }
}

/** Round corners, and an edge that shows against other cards and white paper. */
function cutOut(sheet: string): string {
  const outline = `width="${CARD_WIDTH}" height="${CARD_HEIGHT}" rx="80"`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${CARD_WIDTH} ${CARD_HEIGHT}">` +
    `<clipPath id="corners"><rect ${outline}/></clipPath>` +
    `<g clip-path="url(#corners)">${sheet}<rect ${outline} fill="none" stroke="#85806f" stroke-width="26"/></g></svg>`
  );
}
