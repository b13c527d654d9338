// How the cards of one pile lie. All lengths here are in card widths.
import type { Pile, PileCard } from '../../engine/pile.ts';
import { type CardShape, INDEX_DEPTH } from '../art/shape.ts';
import type { Point } from './geometry.ts';

const WASTE_STEP = 0.52;
const SET_STEP = 0.42;
const TIGHT_BACK_STEP = 0.07;
const STOCK_CARDS_PER_EDGE = 8;
const STOCK_EDGE = 0.018;

/** How much of a covered card shows where there is room to spare. */
export interface LooseSteps {
  readonly face: number;
  readonly back: number;
}

export function columnLength(faceDown: number, readable: number, { height, pips }: CardShape): number {
  return faceDown * TIGHT_BACK_STEP + Math.max(0, readable - 1) * INDEX_DEPTH[pips] + height;
}

const isReadable = ({ known, faceUp }: PileCard): boolean => known || faceUp;

export function tightestLength(cards: readonly PileCard[], shape: CardShape): number {
  const readable = cards.filter(isReadable).length;
  return columnLength(cards.length - readable, readable, shape);
}

/** How far down each card of a column lies: as loose as `room` allows, and never tighter than is readable. */
export function columnOffsets(
  cards: readonly PileCard[],
  room: number,
  shape: CardShape,
  loose: LooseSteps,
): Point[] {
  const steps = cards.slice(0, -1).map((card) => {
    const tight = isReadable(card) ? INDEX_DEPTH[shape.pips] : TIGHT_BACK_STEP;
    return { tight, give: Math.max(0, (isReadable(card) ? loose.face : loose.back) - tight) };
  });
  const allGive = steps.reduce((sum, { give }) => sum + give, 0);
  const looseness = Math.min(1, Math.max(0, room - tightestLength(cards, shape)) / (allGive || 1));
  let y = 0;
  return cards.map((_, index) => {
    const step = steps[index - 1];
    if (step) y += step.tight + step.give * looseness;
    return { x: 0, y };
  });
}

/** Offsets in the piles that lie squared up: the stock shows its thickness and the waste its last turn. */
export function stackOffsets(pile: Pile, fansDown: boolean, shape: CardShape): Point[] {
  return pile.cards.map((_, index) => {
    if (pile.kind === 'stock') return { x: 0, y: -Math.floor(index / STOCK_CARDS_PER_EDGE) * STOCK_EDGE };
    const shift = fanPlace(pile, index) * fanStep(pile, fansDown, shape);
    return fansDown ? { x: 0, y: shift } : { x: shift, y: 0 };
  });
}

function fanStep({ kind }: Pile, fansDown: boolean, { pips }: CardShape): number {
  if (fansDown) return INDEX_DEPTH[pips] + 0.02;
  return kind === 'waste' ? WASTE_STEP : SET_STEP;
}

function fanPlace(pile: Pile, index: number): number {
  if (pile.kind === 'discard') return Math.floor(index / (pile.setSize ?? Infinity));
  return pile.kind === 'waste' ? Math.max(0, index - Math.max(0, pile.cards.length - pile.fanned)) : 0;
}

/** How far a pile reaches past its first card. A waste keeps its room even while it has fewer cards. */
export function fanLength(pile: Pile, fansDown: boolean, shape: CardShape): number {
  const places = pile.kind === 'waste' ? pile.fanned - 1 : fanPlace(pile, Math.max(0, pile.cards.length - 1));
  return places * fanStep(pile, fansDown, shape);
}

/** Whether the card lies wholly under the next one, so that it casts no shadow of its own. */
export function isSquaredUnder(points: readonly Point[], index: number): boolean {
  return points[index + 1]?.x === points[index]!.x && points[index + 1]?.y === points[index]!.y;
}
