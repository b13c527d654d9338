import type { Pile, PileCard } from '../../engine/pile.ts';
import { CARD_HEIGHT } from '../../engine/seating.ts';
import type { Point } from './geometry.ts';

// All lengths here are in card widths.
/** The strip that holds a card's index. No readable card ever shows less. */
export const INDEX_STEP = 0.3;
export const LARGE_INDEX_STEP = 0.46;
const WASTE_STEP = 0.42;
const TIGHT_BACK_STEP = 0.07;
const LOOSE_BACK_STEP = 0.15;
const LOOSE_OPEN_STEP = 0.32;
const STOCK_CARDS_PER_EDGE = 8;
const STOCK_EDGE = 0.018;

const tightStep = ({ known }: PileCard): number => (known ? INDEX_STEP : TIGHT_BACK_STEP);

function lengthOf(steps: readonly number[]): number {
  return steps.reduce((sum, step) => sum + step, CARD_HEIGHT);
}

export function tightestLength(cards: readonly PileCard[]): number {
  return lengthOf(cards.slice(0, -1).map(tightStep));
}

/** How far down each card of a column lies: as loose as `room` allows, and never tighter than is readable. */
export function columnOffsets(cards: readonly PileCard[], room: number, looseStep: number): Point[] {
  const covered = cards.slice(0, -1);
  const loose = covered.map(({ faceUp, known }) =>
    faceUp ? looseStep : known ? LOOSE_OPEN_STEP : LOOSE_BACK_STEP,
  );
  const tightest = tightestLength(cards);
  const looseness = Math.min(1, Math.max(0, room - tightest) / (lengthOf(loose) - tightest || 1));
  let y = 0;
  return cards.map((card, index) => {
    const offset = { x: 0, y };
    y += tightStep(card) + ((loose[index] ?? 0) - tightStep(card)) * looseness;
    return offset;
  });
}

/** Offsets in the piles that lie squared up: the stock shows its thickness and the waste its last turn. */
export function stackOffsets(pile: Pile, fansDown: boolean): Point[] {
  return pile.cards.map((_, index) => {
    if (pile.kind === 'stock') return { x: 0, y: -Math.floor(index / STOCK_CARDS_PER_EDGE) * STOCK_EDGE };
    const shift = fanPlace(pile, index);
    return fansDown ? { x: 0, y: shift * LOOSE_OPEN_STEP } : { x: shift * WASTE_STEP, y: 0 };
  });
}

function fanPlace(pile: Pile, index: number): number {
  if (pile.kind === 'discard') return Math.floor(index / (pile.setSize ?? Infinity));
  return pile.kind === 'waste' ? Math.max(0, index - Math.max(0, pile.cards.length - pile.fanned)) : 0;
}

/** How far a pile reaches past its first card. A waste keeps its room even while it has fewer cards. */
export function fanLength(pile: Pile): number {
  return (
    (pile.kind === 'waste' ? pile.fanned - 1 : fanPlace(pile, Math.max(0, pile.cards.length - 1))) *
    WASTE_STEP
  );
}

/** Whether the card lies wholly under the next one, so that it casts no shadow of its own. */
export function isSquaredUnder(points: readonly Point[], index: number): boolean {
  return points[index + 1]?.x === points[index]!.x && points[index + 1]?.y === points[index]!.y;
}
