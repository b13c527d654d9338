// Chooses the arrangement, and the cards' size and shape, that make the most of a screen.
import type { Pile } from '../../engine/pile.ts';
import type { Seating } from '../../engine/seating.ts';
import { type CardShape, ORDINARY_HEIGHT } from '../art/shape.ts';
import { columnLength, type LooseSteps } from './fan.ts';
import { frameOf, largestThatFits, type Plan, spareHeight, STRIP_CARDS, widestCard } from './frame.ts';
import type { Size } from './geometry.ts';

export const SMALLEST_CARD_PX = 12;
/** Below this card width, one large pip reads better than many small ones. */
const COUNTED_PIPS_FROM_PX = 76;
const SMALL_INDEX_FROM_PX = 96;
/** Cards this narrow need the large index, even if a long column then makes them shrink. */
const TINY_BELOW_PX = 41;
const SIDEWAYS_BELOW_PX = 460;
/** About the height of a hint. Cards grow taller and rows spread only into what it leaves. */
const PANEL_PX = 120;
const TALL_HEIGHTS = [1.65, 1.6, 1.55, 1.5, 1.45];
/** A picture under the ordinary index would lose too much of its sides. */
const TALLEST_WITH_ORDINARY_INDEX = 1.5;
/** Of the spare height, above a low table. A little above the middle looks like the middle. */
const HEADROOM_SHARE = 0.35;
const ORDINARY_SPREAD = 1.12;
/** The loosest fans, in card widths, on a table with height to spare and on one without. */
const AIRY: LooseSteps = { face: 0.87, back: 0.66 };
const SNUG: LooseSteps = { face: 0.42, back: 0.16 };
/** The room for columns, in card widths, at which each of those holds. */
const [AIRY_FROM, SNUG_UP_TO] = [9.5, 4.5];
const [FARTHER_FROM, MOST_FARTHER] = [11, 1.7];

export interface Wishes {
  /** The screen, and not the table, which a dock may leave low. */
  readonly isScreenUpright: boolean;
  readonly hasStrip: boolean;
  /** For a game that begins with less than a whole stock. */
  readonly stockSize?: number;
  readonly isLeftHanded: boolean;
  readonly stockPlace: 'top' | 'bottom';
  readonly faces: 'auto' | 'classic' | 'large';
}

export interface Fitting extends Plan {
  /** In pixels. The cards are smaller only while a very long column or a panel needs the room. */
  readonly cardWidth: number;
  readonly loose: LooseSteps;
  /** Where panels lie. Beside a tall figure there is more room than under it. */
  readonly panelSide: 'foot' | 'left' | 'right';
}

/** Only the piles' kinds count, and not their cards. */
export function fitTable(size: Size, piles: readonly Pile[], seating: Seating, wishes: Wishes): Fitting {
  const { faceDown, faceUp } = seating.usualColumn ?? { faceDown: 0, faceUp: 1 };
  const spareOf = (plan: Plan, width: number, run = faceUp): number =>
    spareHeight(plan, frameOf(plan, width), columnLength(faceDown, run, plan.shape));
  const widthOf = (plan: Plan): number =>
    largestThatFits(SMALLEST_CARD_PX, widestCard(plan), (width) => spareOf(plan, width) >= 0);

  const hasColumns = piles.some(({ kind }) => kind === 'column');
  const [upright, sideways] = [false, true].map((turned) => planOf(size, piles, seating, wishes, turned));
  const mayTurn = (size.height < SIDEWAYS_BELOW_PX && !wishes.isScreenUpright) || !hasColumns;
  const plain = mayTurn && widthOf(sideways!) > widthOf(upright!) ? sideways! : upright!;
  const plainWidth = widthOf(plain);

  const isClassic = wishes.faces === 'auto' ? plainWidth >= COUNTED_PIPS_FROM_PX : wishes.faces === 'classic';
  const spareWith = (shape: CardShape, run?: number): number => spareOf({ ...plain, shape }, plainWidth, run);
  const tallest = (pips: CardShape['pips']): CardShape => {
    const height = TALL_HEIGHTS.find(
      (tried) =>
        (pips === 'large-index' || tried <= TALLEST_WITH_ORDINARY_INDEX) &&
        spareWith({ pips, height: tried }) >= PANEL_PX,
    );
    return { pips, height: height ?? ORDINARY_HEIGHT };
  };
  const smallIndex: CardShape = { pips: 'small-index', height: ORDINARY_HEIGHT };
  const gainsBySmallIndex =
    widthOf({ ...plain, shape: smallIndex }) > Math.max(plainWidth, SMALL_INDEX_FROM_PX);
  const run = plainWidth < TINY_BELOW_PX ? faceUp / 2 : faceUp;
  const fitsLargeIndex = spareWith({ pips: 'large-index', height: ORDINARY_HEIGHT }, run) >= 0;
  const classic = gainsBySmallIndex ? smallIndex : tallest('counted');
  const shape = isClassic ? classic : tallest(fitsLargeIndex ? 'large-index' : 'one');

  const shaped = { ...plain, shape };
  const cardWidth = Math.max(plainWidth, widthOf(shaped));
  const mostSpread = seating[plain.isSideways ? 'sideways' : 'upright'].mostSpread ?? ORDINARY_SPREAD;
  const percent = largestThatFits(
    100,
    Math.round(mostSpread * 100),
    (tried) => spareOf({ ...shaped, spread: tried / 100 }, cardWidth) >= PANEL_PX,
  );
  const spread = { ...shaped, spread: percent / 100 };
  const spare = Math.max(0, spareOf(spread, cardWidth) - PANEL_PX);
  const plan = { ...spread, headroom: seating.isLow ? HEADROOM_SHARE * spare : 0 };
  const farSide = hasStockAtRight(wishes) ? 'left' : 'right';
  return {
    ...plan,
    cardWidth,
    loose: looseStepsIn(spareOf(plan, cardWidth, 1) / cardWidth + shape.height, cardWidth),
    panelSide: !hasColumns && !seating.isLow && !wishes.isScreenUpright ? farSide : 'foot',
  };
}

/** At the top the stock lies across from the hand, as on a real table. By the thumb it stays there when the screen turns. */
function hasStockAtRight({ isLeftHanded, stockPlace }: Wishes): boolean {
  return isLeftHanded !== (stockPlace === 'bottom');
}

function planOf(
  size: Size,
  piles: readonly Pile[],
  seating: Seating,
  wishes: Wishes,
  isSideways: boolean,
): Plan {
  const { hasStrip, stockSize = STRIP_CARDS, stockPlace, isScreenUpright } = wishes;
  const arrangement = seating[isSideways ? 'sideways' : 'upright'];
  const hasFootRow = stockPlace === 'bottom' && !isSideways && isScreenUpright;
  const seats = piles.map((pile) => ({
    ...arrangement.seatOf(pile, hasStockAtRight(wishes)),
    kind: pile.kind,
    isAtFoot: hasFootRow && pile.kind !== 'column' && pile.kind !== 'spot',
  }));
  const top = Math.min(...seats.filter(({ isAtFoot }) => !isAtFoot).map(({ down }) => down));
  return {
    size,
    lanes: arrangement.lanes,
    seats: seats.map((seat) => ({ ...seat, down: seat.down - top })),
    isSideways,
    stripCards: hasStrip ? stockSize : 0,
    shape: { pips: 'one', height: ORDINARY_HEIGHT },
    spread: 1,
    headroom: 0,
  };
}

function looseStepsIn(room: number, cardWidth: number): LooseSteps {
  const share = Math.min(1, Math.max(0, (room - SNUG_UP_TO) / (AIRY_FROM - SNUG_UP_TO)));
  const between = (kind: keyof LooseSteps): number => SNUG[kind] + share * (AIRY[kind] - SNUG[kind]);
  // On a very tall table only the backs go on spreading: a face would show half of its picture.
  const farther = Math.min(MOST_FARTHER, Math.max(1, room / FARTHER_FROM));
  // Small cards spread further, to give a finger something to aim at.
  return { face: Math.max(between('face'), cardWidth < 70 ? 0.58 : 0), back: between('back') * farther };
}
