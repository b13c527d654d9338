import { SUITS } from '../../cards/card.ts';
import type { Pile } from '../../games/game.ts';
import { CARD_HEIGHT, columnOffsets, stackOffsets, tightestLength, WASTE_STEP } from './fan.ts';
import { contains, type Point, type Rect, type Size } from './geometry.ts';

/** Where a pile and its cards lie, in pixels from the table's corner. */
export interface PlacedPile {
  readonly pile: Pile;
  readonly slot: Point;
  /** All that counts as this pile for a tap or a drop. */
  readonly area: Rect;
  readonly points: readonly Point[];
}

export interface Layout {
  readonly size: Size;
  readonly card: Size;
  readonly piles: readonly PlacedPile[];
  /** The list of the stock's cards, where it is shown. */
  readonly strip: (Rect & { readonly perRow: number }) | undefined;
}

// Lengths are in card widths unless they say otherwise.
const TIGHT_GAP = 0.085;
const LOOSE_GAP = 0.24;
const MARGIN = 0.12;
const ROW_GAP = 0.26;
const SIDE_GAP = 0.14;
/** Room for all but the very longest columns, so that the cards seldom have to shrink in mid-game. */
const USUAL_COLUMN = 4.9;
const STRIP_CARDS = 24;
const NARROWEST_TILE_PX = 20;
const SIDEWAYS_BELOW_PX = 460;

interface Frame {
  readonly cardWidth: number;
  readonly gap: number;
  readonly stripRect: Rect;
  slotOf(pile: Pile): Point;
}

/** Stock, waste and foundations in a row above the columns, as with real cards. */
function uprightFrame(size: Size, columnLength: number, stripHeight: number, isMirrored: boolean): Frame {
  const tall = 2 * MARGIN + CARD_HEIGHT + ROW_GAP + columnLength;
  const cardWidth = Math.floor(
    Math.min(size.width / (7 + 8 * TIGHT_GAP), (size.height - stripHeight) / tall),
  );
  const gap = Math.min(LOOSE_GAP * cardWidth, (size.width - 7 * cardWidth) / 8);
  const width = 7 * cardWidth + 6 * gap;
  const left = (size.width - width) / 2;
  const top = MARGIN * cardWidth;
  const stripTop = top + (CARD_HEIGHT + ROW_GAP) * cardWidth;
  const lane = (index: number): number => left + index * (cardWidth + gap);
  return {
    cardWidth,
    gap,
    stripRect: { x: left, y: stripTop, width, height: stripHeight },
    slotOf(pile) {
      if (pile.kind === 'column') return { x: lane(pile.number - 1), y: stripTop + stripHeight };
      if (pile.kind === 'foundation')
        return { x: lane((isMirrored ? 0 : 3) + SUITS.indexOf(pile.suit)), y: top };
      if (pile.kind === 'stock') return { x: lane(isMirrored ? 6 : 0), y: top };
      // The waste fans to the right on either side, since that is what shows the indexes.
      return { x: isMirrored ? lane(5) - (pile.fanned - 1) * WASTE_STEP * cardWidth : lane(1), y: top };
    },
  };
}

/** On a phone held sideways the columns get the whole height, with the other piles at their sides. */
function sidewaysFrame(size: Size, columnLength: number, stripHeight: number, isMirrored: boolean): Frame {
  const foundationStep = CARD_HEIGHT + TIGHT_GAP;
  const cardWidth = Math.floor(
    Math.min(
      size.width / (9 + 10 * TIGHT_GAP + 2 * SIDE_GAP),
      size.height / (2 * MARGIN + 3 * foundationStep + CARD_HEIGHT),
      (size.height - stripHeight) / (2 * MARGIN + columnLength),
    ),
  );
  const sideGap = SIDE_GAP * cardWidth;
  const gap = Math.min(LOOSE_GAP * cardWidth, (size.width - 9 * cardWidth - 2 * sideGap) / 10);
  const left = (size.width - 9 * cardWidth - 8 * gap) / 2;
  const top = MARGIN * cardWidth;
  const lane = (index: number): number => left + index * (cardWidth + gap);
  const sides = [lane(0) - sideGap, lane(8) + sideGap];
  const [stockSide, homeSide] = isMirrored ? sides.toReversed() : sides;
  return {
    cardWidth,
    gap,
    stripRect: { x: lane(1), y: top, width: 7 * cardWidth + 6 * gap, height: stripHeight },
    slotOf(pile) {
      if (pile.kind === 'column') return { x: lane(pile.number), y: top + stripHeight };
      if (pile.kind === 'foundation') {
        return { x: homeSide!, y: top + SUITS.indexOf(pile.suit) * foundationStep * cardWidth };
      }
      return {
        x: stockSide!,
        y: top + (pile.kind === 'waste' ? (CARD_HEIGHT + ROW_GAP) * cardWidth : 0),
      };
    },
  };
}

interface LayoutOptions {
  readonly hasStrip: boolean;
  /** The stock and the foundations change sides. */
  readonly isMirrored: boolean;
}

export function layOut(size: Size, piles: readonly Pile[], { hasStrip, isMirrored }: LayoutOptions): Layout {
  const sideways = size.height < SIDEWAYS_BELOW_PX && size.width > 1.3 * size.height;
  const columns = piles.filter((pile) => pile.kind === 'column');
  const columnLength = Math.max(USUAL_COLUMN, ...columns.map(({ cards }) => tightestLength(cards)));
  const makeFrame = sideways ? sidewaysFrame : uprightFrame;

  let frame = makeFrame(size, columnLength, 0, isMirrored);
  const stripWidth = frame.stripRect.width;
  const perRow = sideways || stripWidth / STRIP_CARDS >= NARROWEST_TILE_PX ? STRIP_CARDS : STRIP_CARDS / 2;
  if (hasStrip) {
    const rowsHeight = (stripWidth / perRow) * CARD_HEIGHT * (STRIP_CARDS / perRow);
    frame = makeFrame(size, columnLength, Math.round(rowsHeight + MARGIN * frame.cardWidth), isMirrored);
  }
  return {
    size,
    card: { width: frame.cardWidth, height: Math.round(frame.cardWidth * CARD_HEIGHT) },
    piles: piles.map((pile) => place(pile, frame, size, sideways)),
    strip: hasStrip ? { ...frame.stripRect, perRow } : undefined,
  };
}

function place(pile: Pile, frame: Frame, size: Size, sideways: boolean): PlacedPile {
  const { cardWidth, gap } = frame;
  const exact = frame.slotOf(pile);
  const slot = { x: Math.round(exact.x), y: Math.round(exact.y) };
  const fan = pile.kind === 'waste' ? (pile.fanned - 1) * WASTE_STEP * cardWidth : 0;
  const area = {
    x: slot.x - Math.floor(gap / 2),
    y: slot.y,
    width: cardWidth + 2 * Math.floor(gap / 2) + (sideways ? 0 : fan),
    height: pile.kind === 'column' ? size.height - slot.y : cardWidth * CARD_HEIGHT + (sideways ? fan : 0),
  };
  // Small cards spread further, to give a finger something to aim at.
  const looseStep = cardWidth < 70 ? 0.58 : 0.32;
  const offsets =
    pile.kind === 'column'
      ? columnOffsets(pile.cards, area.height / cardWidth - MARGIN, looseStep)
      : stackOffsets(pile, sideways);
  // Quarter pixels, since a whole one is a tenth of a small card's index.
  const points = offsets.map(({ x, y }) => ({
    x: slot.x + Math.round(x * cardWidth),
    y: slot.y + Math.round(y * cardWidth * 4) / 4,
  }));
  return { pile, slot, area, points };
}

/** The pile at a point, and the index of its topmost card there (-1 if none). Cards in flight count as landed. */
export function hitTest(layout: Layout, point: Point): { placed: PlacedPile; index: number } | undefined {
  const placed = layout.piles.find(({ area }) => contains(area, point));
  if (placed === undefined) return undefined;
  const slack = placed.slot.x - placed.area.x;
  const cardAt = (reach: number): number =>
    placed.points.findLastIndex(({ x, y }) =>
      contains({ x: x - reach, y, width: layout.card.width + 2 * reach, height: layout.card.height }, point),
    );
  return { placed, index: cardAt(0) >= 0 ? cardAt(0) : cardAt(slack) };
}
