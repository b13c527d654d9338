// Where every card lies, with the table giving way to a panel.
import { isOnTable, type Pile } from '../../engine/pile.ts';
import { columnOffsets, fanLength, stackOffsets, tightestLength } from './fan.ts';
import { type Fitting, SMALLEST_CARD_PX } from './fitting.ts';
import { type Frame, frameOf, largestThatFits, MARGIN, spareHeight } from './frame.ts';
import { contains, overlap, type Point, type Rect, type Size } from './geometry.ts';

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
  readonly strip: Frame['strip'];
}

/** Cards give up no more of their width than this to a panel, which then covers some of them after all. */
const MOST_SHRINKING = 0.45;
/** A figure's rows close up in this many steps before its cards shrink. */
const SPREAD_STEPS = 20;

/** No card lies under `panel`: the columns close up, then a figure's rows, and only then do the cards shrink. */
export function layOut(fitting: Fitting, piles: readonly Pile[], panel?: Rect): TableLayout {
  const { size, shape, cardWidth, spread, headroom, panelSide } = fitting;
  const columns = piles.filter(({ kind }) => kind === 'column');
  const longest = Math.max(0, ...columns.map(({ cards }) => tightestLength(cards, shape)));
  const width = largestThatFits(
    SMALLEST_CARD_PX,
    cardWidth,
    (tried) => spareHeight(fitting, frameOf(fitting, tried), longest) >= 0,
  );
  const within = (frame: Frame): TableLayout => ({
    size,
    card: frame.card,
    piles: piles.map((pile, index) => place(pile, index, fitting, frame, panel)),
    strip: frame.strip,
  });
  const undisturbed = within(frameOf(fitting, width));
  if (panel === undefined || isClear(undisturbed, panel)) return undisturbed;

  const packed = ({ foot: undefined, left: 'right', right: 'left' } as const)[panelSide];
  const givingWay = (tried: number, step: number): TableLayout => {
    const share = step / SPREAD_STEPS;
    const frame = frameOf(
      { ...fitting, spread: 1 + (spread - 1) * share, headroom: headroom * share },
      tried,
      packed,
    );
    // Piles at the sides would be drawn in under a panel that lies between them.
    return within(fitting.isSideways && !packed ? inLanesOf(frameOf(fitting, cardWidth), frame) : frame);
  };
  const least = Math.ceil(width * (1 - MOST_SHRINKING));
  const shrunk = largestThatFits(least, width, (tried) => isClear(givingWay(tried, 0), panel));
  const step = largestThatFits(0, SPREAD_STEPS, (tried) => isClear(givingWay(shrunk, tried), panel));
  return givingWay(shrunk, step);
}

function inLanesOf(wide: Frame, frame: Frame): Frame {
  const inset = Math.round((wide.card.width - frame.card.width) / 2);
  return { ...frame, slots: frame.slots.map(({ y }, index) => ({ x: wide.slots[index]!.x + inset, y })) };
}

function isClear({ piles, card }: TableLayout, panel: Rect): boolean {
  return piles.every(
    ({ pile, slot, points }) =>
      !isOnTable(pile) || [slot, ...points].every((point) => overlap({ ...point, ...card }, panel) === 0),
  );
}

function place(pile: Pile, index: number, fitting: Fitting, frame: Frame, panel?: Rect): PlacedPile {
  const { shape, isSideways, loose } = fitting;
  const { card, gap, floor } = frame;
  const slot = frame.slots[index]!;
  const slack = Math.floor(gap / 2 + (fitting.seats[index]!.reach ?? 0) * card.width);
  const fan = fanLength(pile, isSideways, shape) * card.width;
  const area = {
    x: slot.x - slack,
    y: slot.y,
    width: card.width + 2 * slack + (isSideways ? 0 : fan),
    height: pile.kind === 'column' ? floor - slot.y : card.height + (isSideways ? fan : 0),
  };
  const end = panel && overlap(area, panel) > 0 ? panel.y : floor;
  const offsets =
    pile.kind === 'column'
      ? columnOffsets(pile.cards, (end - slot.y) / card.width - MARGIN, shape, loose)
      : stackOffsets(pile, isSideways, shape);
  // Quarter pixels, since a whole one is a tenth of a small card's index.
  const points = offsets.map(({ x, y }) => ({
    x: slot.x + Math.round(x * card.width),
    y: slot.y + Math.round(y * card.width * 4) / 4,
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
