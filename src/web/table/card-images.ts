import { ORDERED_DECK } from '../../cards/card.ts';
import { backSvg } from '../art/back.ts';
import { type FaceStyle, faceSvg, indexSvg } from '../art/face.ts';

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

const urlOf = (svg: string): string => URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
const backUrl = urlOf(backSvg());

/** Held so that the browser keeps every face loaded, and a card never shows blank as it turns. */
let loaded: HTMLImageElement[] = [];

/** Gives the classes `face-8H` and `tile-8H` their pictures. All 52 load alike, whatever the deal. */
export function loadCardImages(style: FaceStyle, withTiles: boolean): void {
  for (const image of loaded) URL.revokeObjectURL(image.src);
  const pictures = ORDERED_DECK.flatMap((card) => [
    { name: `face-${card}`, url: urlOf(faceSvg(card, style)) },
    ...(withTiles ? [{ name: `tile-${card}`, url: urlOf(indexSvg(card, style.letters)) }] : []),
  ]);
  loaded = pictures.map(({ url }) => Object.assign(new Image(), { src: url }));
  const rules = pictures.map(({ name, url }) => `.${name}{background-image:url(${url})}`);
  sheet.replaceSync(`.back,[data-turning]::after{background-image:url(${backUrl})}${rules.join('')}`);
}
