import { isOnTable, type Pile } from '../../engine/pile.ts';
import { type Arrangement, CARD_HEIGHT, type Seating } from '../../engine/seating.ts';
import { columnOffsets, fanLength, LARGE_INDEX_STEP, stackOffsets, tightestLength } from './fan.ts';
import { contains, type Point, type Rect, type Size } from './geometry.ts';

/** Where a pile and its cards lie, in pixels from the table's corner. */
export interface PlacedPile {
  readonly pile: Pile;
  readonly slot: Point;
  /** All that counts as this pile for a tap or a drop. */
  readonly area: Rect;
  readonly points: readonly Point[];
}

export interface TableLayout {
  readonly size: Size;
  readonly card: Size;
  readonly piles: readonly PlacedPile[];
  /** The list of the stock's cards, where it is shown. */
  readonly strip: (Rect & { readonly perRow: number }) | undefined;
  /** The cards are so narrow that they need a larger index, and lie loosely enough to show one. */
  readonly hasLargeIndex: boolean;
}

// Lengths are in card widths unless they say otherwise.
const TIGHT_GAP = 0.085;
/** Where the lanes are many and the screen narrow, every pixel goes to the cards. */
const CRAMPED_GAP = 0.045;
const CRAMPED_BELOW_PX = 50;
const LOOSE_GAP = 0.24;
const MARGIN = 0.12;
const STRIP_CARDS = 24;
const NARROWEST_TILE_PX = 20;
const LARGE_INDEX_BELOW_PX = 41;
const SIDEWAYS_BELOW_PX = 460;

interface LayoutOptions {
  readonly hasStrip: boolean;
  readonly isMirrored: boolean;
}

interface Frame {
  readonly cardWidth: number;
  readonly gap: number;
  readonly slots: readonly Point[];
  readonly stripRect: Rect;
}

interface Wishes extends LayoutOptions {
  readonly size: Size;
  readonly piles: readonly Pile[];
  readonly columnLength: number;
}

/** The largest cards that let every pile have its seat. The strip pushes the columns down. */
function frameOf(
  { size, piles, columnLength, isMirrored }: Wishes,
  arrangement: Arrangement,
  stripHeight: number,
): Frame {
  const { lanes } = arrangement;
  const seats = piles.map((pile) => ({
    ...arrangement.seatOf(pile, isMirrored),
    isColumn: pile.kind === 'column',
  }));
  const tightGap = size.width / lanes < CRAMPED_BELOW_PX && lanes > 7 ? CRAMPED_GAP : TIGHT_GAP;
  const byHeight = seats.map(({ down, isColumn }) =>
    isColumn
      ? (size.height - stripHeight) / (2 * MARGIN + down + columnLength)
      : size.height / (2 * MARGIN + down + CARD_HEIGHT),
  );
  const cardWidth = Math.floor(Math.min(size.width / (lanes + (lanes + 1) * tightGap), ...byHeight));
  const gap = Math.min(LOOSE_GAP * cardWidth, (size.width - lanes * cardWidth) / (lanes + 1));
  const left = (size.width - lanes * cardWidth - (lanes - 1) * gap) / 2;
  const slots = seats.map(({ lane, down, isColumn }) => ({
    x: Math.round(left + lane * (cardWidth + gap)),
    y: Math.round((MARGIN + down) * cardWidth + (isColumn ? stripHeight : 0)),
  }));
  const [first = slots[0]!, ...others] = slots.filter((_, index) => seats[index]!.isColumn);
  const width = (others.at(-1) ?? first).x + cardWidth - first.x;
  return {
    cardWidth,
    gap,
    slots,
    stripRect: { x: first.x, y: first.y - stripHeight, width, height: stripHeight },
  };
}

export function layOut(
  size: Size,
  piles: readonly Pile[],
  seating: Seating,
  options: LayoutOptions,
): TableLayout {
  const columns = piles.filter((pile) => pile.kind === 'column');
  const columnLength = Math.max(seating.usualColumn, ...columns.map(({ cards }) => tightestLength(cards)));
  const wishes = { ...options, size, piles, columnLength };
  const upright = frameOf(wishes, seating.upright, 0);
  const turned =
    size.height < SIDEWAYS_BELOW_PX || columns.length === 0
      ? frameOf(wishes, seating.sideways, 0)
      : undefined;
  const sideways = turned !== undefined && turned.cardWidth > upright.cardWidth;

  let frame = sideways ? turned : upright;
  const stripWidth = frame.stripRect.width;
  const perRow = sideways || stripWidth / STRIP_CARDS >= NARROWEST_TILE_PX ? STRIP_CARDS : STRIP_CARDS / 2;
  if (options.hasStrip) {
    const rowsHeight = (stripWidth / perRow) * CARD_HEIGHT * (STRIP_CARDS / perRow);
    frame = frameOf(
      wishes,
      sideways ? seating.sideways : seating.upright,
      Math.round(rowsHeight + MARGIN * frame.cardWidth),
    );
  }
  const placed = piles.map((pile, index) => place(pile, frame.slots[index]!, frame, size, sideways));
  const showsLargeIndex = ({ pile, points }: PlacedPile): boolean =>
    pile.kind === 'column'
      ? points.every(
          ({ y }, index) =>
            !pile.cards[index]!.known ||
            (points[index + 1]?.y ?? Infinity) - y >= LARGE_INDEX_STEP * frame.cardWidth,
        )
      : pile.kind !== 'waste' || pile.fanned === 1;
  return {
    size,
    card: { width: frame.cardWidth, height: Math.round(frame.cardWidth * CARD_HEIGHT) },
    piles: placed,
    strip: options.hasStrip ? { ...frame.stripRect, perRow } : undefined,
    hasLargeIndex: frame.cardWidth < LARGE_INDEX_BELOW_PX && placed.every(showsLargeIndex),
  };
}

function place(
  pile: Pile,
  slot: Point,
  { cardWidth, gap }: Frame,
  size: Size,
  sideways: boolean,
): PlacedPile {
  const fan = fanLength(pile) * cardWidth;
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
export function hitTest(
  layout: TableLayout,
  point: Point,
): { placed: PlacedPile; index: number } | undefined {
  const placed = layout.piles.findLast(({ pile, area }) => isOnTable(pile) && contains(area, point));
  if (placed === undefined) return undefined;
  const slack = placed.slot.x - placed.area.x;
  const cardAt = (reach: number): number =>
    placed.points.findLastIndex(({ x, y }) =>
      contains({ x: x - reach, y, width: layout.card.width + 2 * reach, height: layout.card.height }, point),
    );
  return { placed, index: cardAt(0) >= 0 ? cardAt(0) : cardAt(slack) };
}
