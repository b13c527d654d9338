import { COURTS, LETTERS, type Letter } from 'virtual:card-art';
import { ACE, isRed, rankOf, suitOf, type Card } from '../../cards/card.ts';
import { ornamentedAce } from './ace.ts';
import { countedPips } from './counted-pips.ts';
import { croppedCourt } from './court.ts';
import { FOUR_COLOURS, INK, PAPER, RED } from './palette.ts';
import { framed, type Panel, panelFrom } from './panel.ts';
import { pip } from './pips.ts';
import { INDEX_DEPTH, ORDINARY_HEIGHT, type Pips } from './shape.ts';
import { CARD_HEIGHT, CARD_WIDTH, sheet } from './sheet.ts';

export interface FaceStyle {
  letters: 'english' | 'norwegian';
  pips: Pips;
  /** In card widths. */
  height?: number;
  fourColours?: boolean;
}

const LABELS: Record<FaceStyle['letters'], readonly string[]> = {
  english: ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'],
  norwegian: ['E', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Kn', 'D', 'K'],
};

const INDEX_TOP = 45;
const INDEX_SIDE = 55;
/** Under the index, both to the end of what shows in a column and from there to the picture. */
const INDEX_GAP = 20;
/** What shows of a card in a fanned waste. */
const WIDEST_RANK = 455;

/**
 * A card's face as a standalone SVG document. The index lies within what shows in a column, and the suit is repeated
 * under the rank for cards fanned sideways.
 */
export function faceSvg(card: Card, style: FaceStyle): string {
  const { path, width, height } = letterOf(card, style.letters);
  const depth = Math.round(INDEX_DEPTH[style.pips] * CARD_WIDTH);
  const size = depth - INDEX_TOP - INDEX_GAP;
  const [across, down] = [Math.min(size / height, WIDEST_RANK / width), size / height];
  const rank = `<path transform="translate(${INDEX_SIDE} ${INDEX_TOP}) scale(${across.toFixed(3)} ${down.toFixed(3)})" d="${path}"/>`;
  const suit = pip(suitOf(card), CARD_WIDTH - INDEX_SIDE - size / 2, INDEX_TOP + size / 2, size);
  const cardHeight = Math.round((style.height ?? ORDINARY_HEIGHT) * CARD_WIDTH);
  const picture = body(card, style.pips, panelFrom(depth + INDEX_GAP, cardHeight));
  return printed(card, rank + suit + picture, style, cardHeight);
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

function body(card: Card, pips: Pips, panel: Panel): string {
  const [suit, figure, middle] = [suitOf(card), COURTS[card], panel.y + panel.height / 2];
  const isCounted = pips === 'counted' || pips === 'small-index';
  if (figure !== undefined) {
    // Hairlines would vanish from the faces of small courts.
    const court = croppedCourt(figure, panel, isCounted ? 6 : 8);
    return framed(panel, court + pip(suit, 155, panel.y + 127, 170));
  }
  if (pips === 'large-index') {
    // Low on the card, so that a fanned column does not cut through it.
    const size = Math.min(700, panel.height - 280);
    return (
      pip(suit, 175, panel.y + 130, 230) +
      pip(suit, CARD_WIDTH / 2, panel.y + panel.height - size / 2 - 35, size)
    );
  }
  if (pips === 'one') return pip(suit, 155, panel.y + 115, 190) + pip(suit, CARD_WIDTH / 2, middle + 90, 660);
  // Much smaller than the counted pips, so that it is not taken for one of them.
  const fanPip = pip(suit, 124, panel.y + 79, 104);
  const rank = rankOf(card);
  return framed(
    panel,
    fanPip + (rank === ACE ? ornamentedAce(suit, middle + 20) : countedPips(rank, suit, panel)),
  );
}

function letterOf(card: Card, letters: FaceStyle['letters']): Letter {
  return LETTERS[rankLabel(rankOf(card), letters)]!;
}

export function rankLabel(rank: number, letters: FaceStyle['letters']): string {
  return LABELS[letters][rank - 1]!;
}

function printed(
  card: Card,
  content: string,
  { fourColours }: Pick<FaceStyle, 'fourColours'>,
  height = CARD_HEIGHT,
): string {
  const colour = fourColours ? FOUR_COLOURS[suitOf(card)] : isRed(card) ? RED : INK;
  return sheet(PAPER, `<g fill="${colour}">${content}</g>`, height);
}
