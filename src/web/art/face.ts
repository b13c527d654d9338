import { COURTS, LETTERS, type Letter } from 'virtual:card-art';
import { ACE, isRed, rankOf, suitOf, type Card } from '../../cards/card.ts';
import { ornamentedAce } from './ace.ts';
import { countedPips } from './counted-pips.ts';
import { croppedCourt } from './court.ts';
import { FOUR_COLOURS, INK, PAPER, RED } from './palette.ts';
import { framed } from './panel.ts';
import { pip } from './pips.ts';
import { CARD_WIDTH, sheet } from './sheet.ts';

export interface FaceStyle {
  letters: 'english' | 'norwegian';
  /** `one` is a single large pip, for small cards, and `large-index` the same for tiny ones. `counted` reads well from 76 px wide. */
  pips: 'large-index' | 'one' | 'counted';
  fourColours?: boolean;
}

const LABELS: Record<FaceStyle['letters'], readonly string[]> = {
  english: ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'],
  norwegian: ['E', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Kn', 'D', 'K'],
};

const INDEX_TOP = 45;
const INDEX_SIDE = 55;

/** Hairlines would vanish from the faces of small courts. */
const COURT_OUTLINE_WIDTH: Record<FaceStyle['pips'], number> = { 'large-index': 8, one: 8, counted: 6 };

/**
 * A card's face as a standalone SVG document. The index lies within the top 0.30 of the card's width, which is
 * what shows in a column, and the suit is repeated under the rank for cards fanned sideways.
 */
export function faceSvg(card: Card, style: FaceStyle): string {
  if (style.pips === 'large-index') return largeIndexSvg(card, style);
  const { path, height } = letterOf(card, style.letters);
  const rank = `<path transform="translate(${INDEX_SIDE} ${INDEX_TOP})" d="${path}"/>`;
  const suit = pip(suitOf(card), CARD_WIDTH - INDEX_SIDE - height / 2, INDEX_TOP + height / 2, height);
  return printed(card, rank + suit + body(card, style.pips), style);
}

/** The index takes the top 0.46 of the width, and the picture makes way for it. */
function largeIndexSvg(card: Card, style: FaceStyle): string {
  const { path, width, height } = letterOf(card, style.letters);
  const [scaleY, figure] = [380 / height, COURTS[card]];
  const scaleX = Math.min(scaleY, 520 / width);
  const rank = `<path transform="translate(${INDEX_SIDE} ${INDEX_TOP}) scale(${scaleX.toFixed(2)} ${scaleY.toFixed(2)})" d="${path}"/>`;
  const picture = figure
    ? `<g transform="translate(0 170)">${framed(croppedCourt(figure, COURT_OUTLINE_WIDTH[style.pips]))}</g>`
    : pip(suitOf(card), CARD_WIDTH / 2, 950, 660);
  return printed(card, rank + pip(suitOf(card), 780, INDEX_TOP + 190, 370) + picture, style);
}

/** A card-shaped tile with only the rank above the suit, legible from 20 px wide. */
export function indexSvg(card: Card, style: Omit<FaceStyle, 'pips'>): string {
  const { path, width } = letterOf(card, style.letters);
  const scaleY = 2.4;
  const scaleX = Math.min(scaleY, 860 / width);
  const left = Math.round((CARD_WIDTH - width * scaleX) / 2);
  const rank = `<path transform="translate(${left} 90) scale(${scaleX.toFixed(2)} ${scaleY})" d="${path}"/>`;
  return printed(card, rank + pip(suitOf(card), CARD_WIDTH / 2, 1030, 580), style);
}

function body(card: Card, pips: FaceStyle['pips']): string {
  const suit = suitOf(card);
  const figure = COURTS[card];
  if (figure !== undefined)
    return framed(croppedCourt(figure, COURT_OUTLINE_WIDTH[pips]) + pip(suit, 155, 452, 170));
  if (pips === 'one') return pip(suit, 155, 440, 190) + pip(suit, CARD_WIDTH / 2, 930, 660);
  // Much smaller than the counted pips, so that it is not taken for one of them.
  const fanPip = pip(suit, 124, 404, 104);
  return framed(fanPip + (rankOf(card) === ACE ? ornamentedAce(suit) : countedPips(rankOf(card), suit)));
}

function letterOf(card: Card, letters: FaceStyle['letters']): Letter {
  return LETTERS[rankLabel(rankOf(card), letters)]!;
}

export function rankLabel(rank: number, letters: FaceStyle['letters']): string {
  return LABELS[letters][rank - 1]!;
}

function printed(card: Card, content: string, { fourColours }: Pick<FaceStyle, 'fourColours'>): string {
  const colour = fourColours ? FOUR_COLOURS[suitOf(card)] : isRed(card) ? RED : INK;
  return sheet(PAPER, `<g fill="${colour}">${content}</g>`);
}
