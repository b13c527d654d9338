// Where the piles' slots lie for cards of a given width. Lengths are in card widths unless they say otherwise.
import type { Pile } from '../../engine/pile.ts';
import type { Seat } from '../../engine/seating.ts';
import { type CardShape, ORDINARY_HEIGHT } from '../art/shape.ts';
import type { Point, Rect, Size } from './geometry.ts';

export const MARGIN = 0.1;
const TIGHT_GAP = 0.085;
/** Where the lanes are many and the screen narrow, every pixel goes to the cards. */
const CRAMPED_GAP = 0.045;
const CRAMPED_BELOW_PX = 50;
const LOOSE_GAP = 0.24;
const FOOT_PX = 8;
export const STRIP_CARDS = 24;
const STRIP_ROW_GAP_PX = 7;
const NARROWEST_TILE_PX = 20;

export interface PileSeat extends Seat {
  readonly kind: Pile['kind'];
  /** It lies in a row along the table's foot, whatever its `down`. */
  readonly isAtFoot: boolean;
}

/** All that stays the same through a game. The seats are in the order of the piles. */
export interface Plan {
  readonly size: Size;
  readonly lanes: number;
  readonly seats: readonly PileSeat[];
  readonly isSideways: boolean;
  /** How many cards the strip must have room for. With none, there is no strip. */
  readonly stripCards: number;
  readonly shape: CardShape;
  /** How many times as far down as their seats the piles lie. */
  readonly spread: number;
  /** The pixels left free above them. */
  readonly headroom: number;
}

/** In pixels. */
export interface Frame {
  readonly card: Size;
  readonly gap: number;
  readonly slots: readonly Point[];
  /** How far down all but a row at the foot may reach. */
  readonly floor: number;
  /** The list of the stock's cards, where it is shown. It pushes the columns down. */
  readonly strip: (Rect & { readonly perRow: number }) | undefined;
}

export function widestCard({ size, lanes }: Plan): number {
  const gap = size.width / lanes < CRAMPED_BELOW_PX && lanes > 7 ? CRAMPED_GAP : TIGHT_GAP;
  return Math.floor(size.width / (lanes + (lanes + 1) * gap));
}

/** The piles lie in the middle, or else packed against one side. */
export function frameOf(plan: Plan, width: number, packed?: 'left' | 'right'): Frame {
  const { size, lanes, seats, shape, spread, headroom } = plan;
  const card = { width, height: Math.round(width * shape.height) };
  const gap = Math.min((packed ? TIGHT_GAP : LOOSE_GAP) * width, (size.width - lanes * width) / (lanes + 1));
  const spare = size.width - lanes * width - (lanes - 1) * gap;
  const left = { left: gap, middle: spare / 2, right: spare - gap }[packed ?? 'middle'];
  const xOf = ({ lane }: Seat): number => Math.round(left + lane * (width + gap));
  const yOf = ({ down }: Seat): number => Math.round(headroom + MARGIN * width + down * spread * card.height);
  const columns = seats.filter(({ kind }) => kind === 'column');
  const [first = seats[0]!, last = first] = [columns[0], columns.at(-1)];
  const strip =
    plan.stripCards > 0
      ? stripAt({ x: xOf(first), y: yOf(first) }, xOf(last) + width - xOf(first), plan)
      : undefined;
  const pushedDown = strip ? Math.round(strip.height + 1.5 * MARGIN * width) : 0;
  const foot = Math.round(size.height - card.height - Math.max(MARGIN * width, FOOT_PX));
  const slots = seats.map((seat) => ({
    x: xOf(seat),
    y: seat.isAtFoot ? foot : yOf(seat) + (seat.kind === 'column' ? pushedDown : 0),
  }));
  const floor = seats.some(({ isAtFoot }) => isAtFoot) ? Math.round(foot - MARGIN * width) : size.height;
  return { card, gap, slots, floor, strip };
}

function stripAt(corner: Point, width: number, { isSideways, stripCards }: Plan): Frame['strip'] {
  const perRow = isSideways || width / STRIP_CARDS >= NARROWEST_TILE_PX ? STRIP_CARDS : STRIP_CARDS / 2;
  const rows = Math.ceil(stripCards / perRow);
  const height = (width / perRow) * ORDINARY_HEIGHT * rows + (rows - 1) * STRIP_ROW_GAP_PX;
  return { ...corner, width, height, perRow };
}

/** The pixels left under the lowest pile, given the length of the longest column. Below zero, it does not fit. */
export function spareHeight({ seats }: Plan, { card, slots, floor }: Frame, columnLength: number): number {
  const ends = seats.map(({ kind, isAtFoot }, index) =>
    isAtFoot ? 0 : slots[index]!.y + (kind === 'column' ? columnLength * card.width : card.height),
  );
  return floor - MARGIN * card.width - Math.max(...ends);
}

/** The largest whole number from `least` to `most` that fits, where all smaller ones fit too. Or else `least`. */
export function largestThatFits(least: number, most: number, fits: (size: number) => boolean): number {
  let [low, high] = [least, most];
  if (fits(high)) return high;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}
