// Which piles a game has, and so which layouts it can have.
import { type Card, isCard } from '../cards/card.ts';
import { checkDeck } from '../cards/deck.ts';
import { countHome } from './building.ts';
import { cardsOnFoundations, type LaidPile, looseCards, type Sketch } from './layout.ts';
import type { LayoutProblem } from './position-problem.ts';

export interface TableauPlace {
  readonly mostFaceDown: number;
  /** Left out for a column that can grow. */
  readonly mostCards?: number;
  /** For a spot in a figure: its row and its number there, from 1, and the spots that lie on it, from 0. */
  readonly spot?: { readonly row: number; readonly number: number; readonly coveredBy: readonly number[] };
}

export interface Outline {
  /** All the cards of the game. */
  readonly cards: readonly Card[];
  readonly tableau: readonly TableauPlace[];
  /** The stock's size in a fresh deal, or 0. */
  readonly stock: number;
  /** Whether the stock deals a row onto the columns, where others are turned onto a waste. */
  readonly dealsRows?: true;
  readonly passes: number;
  readonly cells?: number;
  /** Where the cards go for good. */
  readonly home: 'foundations' | 'removed' | 'waste';
  /** Where they are removed a whole suit at a time. */
  readonly removesSets?: true;
  /** Any further rule. It must let pass what may be sound, depending on the cards that are not known. */
  ownProblem?(sketch: Sketch): LayoutProblem | undefined;
}

export const sizeOf = ({ faceDown, faceUp }: LaidPile<unknown>): number => faceDown.length + faceUp.length;

export function hasWaste({ stock, dealsRows }: Outline): boolean {
  return stock > 0 && !dealsRows;
}

/** Why no game with this outline can have the layout, whatever its unknown cards are. */
export function layoutProblem(sketch: Sketch, outline: Outline): LayoutProblem | undefined {
  return (
    cardsProblem(sketch, outline.cards) ??
    sideProblem(sketch, outline) ??
    tableauProblem(sketch, outline) ??
    outline.ownProblem?.(sketch)
  );
}

/** Whether the places and the known cards fit `whole`. With some unknown, none is called missing. */
export function cardsProblem(sketch: Sketch, whole: readonly Card[]): LayoutProblem | undefined {
  const all = [...looseCards(sketch), ...cardsOnFoundations(sketch)];
  const number = all.findIndex((card) => card !== null && !isCard(card)) + 1;
  if (number > 0) return { code: 'not-a-card', text: all[number - 1]!, number };
  const known = all.filter((card) => card !== null);
  const deck = checkDeck(known, whole);
  if (known.length === all.length) return deck.ok ? undefined : deck.error;
  const found = !deck.ok && deck.error.code === 'not-a-deck' ? deck.error : { doubled: [] };
  if (found.doubled.length === 0 && all.length === whole.length) return undefined;
  return { ...found, code: 'not-a-deck', count: all.length, missing: [] };
}

function sideProblem(sketch: Sketch, outline: Outline): LayoutProblem | undefined {
  const { stock, waste, pass, cells = [], removed = [] } = sketch;
  if (!Number.isInteger(pass) || pass < 1 || pass > outline.passes) return { code: 'no-such-pass', pass };
  const [count, wanted] = [sketch.columns.length, outline.tableau.length];
  if (count !== wanted) return { code: 'column-count', count, wanted };
  const isForeign = {
    stock: stock.length > 0 && outline.stock === 0,
    waste: waste.length > 0 && !hasWaste(outline),
    cells: cells.flat().length > 0 && !outline.cells,
    foundations: countHome(sketch.foundations) > 0 && outline.home !== 'foundations',
    removed: removed.length > 0 && outline.home !== 'removed',
  };
  const pile = (Object.keys(isForeign) as (keyof typeof isForeign)[]).find((name) => isForeign[name]);
  if (pile !== undefined) return { code: 'no-such-pile', pile };
  const most = outline.cells ?? 0;
  if (cells.some((cell, at) => cell.length > (at < most ? 1 : 0))) return { code: 'too-few-cells', most };
  return stockProblem(sketch, outline);
}

function stockProblem({ stock, waste }: Sketch, outline: Outline): LayoutProblem | undefined {
  const [count, most] = [stock.length, outline.stock];
  if (outline.dealsRows) {
    const row = outline.tableau.length;
    return count > most || count % row !== 0 ? { code: 'stock-size', count, most, row } : undefined;
  }
  if (outline.home !== 'waste')
    return count + waste.length > most ? { code: 'stock-too-large', count: count + waste.length } : undefined;
  if (waste.length === 0) return { code: 'waste-empty' };
  return count > most ? { code: 'stock-size', count, most } : undefined;
}

function tableauProblem({ columns }: Sketch, { tableau }: Outline): LayoutProblem | undefined {
  for (const [at, pile] of columns.entries()) {
    const { mostFaceDown, mostCards = Infinity, spot } = tableau[at]!;
    const [column, hidden, size] = [at + 1, pile.faceDown.length, sizeOf(pile)];
    if (spot !== undefined) {
      const isCovered = spot.coveredBy.some((cover) => sizeOf(columns[cover]!) > 0);
      if (isCovered && size === 0) return { code: 'gap-in-figure', row: spot.row, number: spot.number };
      if (size > 1 || hidden !== (isCovered ? mostFaceDown : 0))
        return { code: 'misshapen', part: 'tableau' };
    } else if (hidden > mostFaceDown)
      return { code: 'too-many-face-down', column, count: hidden, most: mostFaceDown };
    else if (hidden > 0 && hidden === size) return { code: 'top-face-down', column };
    else if (size > mostCards) return { code: 'column-too-long', column, count: size, most: mostCards };
  }
  return undefined;
}

/** The spots of a figure with these cards, each turned as the rules have it. `undefined` is a card that has gone. */
export function spotsHolding<Lying>(
  cards: readonly (Lying | undefined)[],
  outline: Outline,
): LaidPile<Lying>[] {
  return outline.tableau.map(({ mostFaceDown, spot }, at) => {
    const held = cards[at] === undefined ? [] : [cards[at]];
    const isFaceDown = mostFaceDown > 0 && spot!.coveredBy.some((cover) => cards[cover] !== undefined);
    return isFaceDown ? { faceDown: held, faceUp: [] } : { faceDown: [], faceUp: held };
  });
}

/** Nobody lists the cards that are out of play, so those that the sketch lacks are taken to be among them. */
export function withRestSpent(sketch: Sketch, { cards, home, removesSets }: Outline): Sketch {
  const rest = Array<null>(Math.max(0, cards.length - looseCards(sketch).length)).fill(null);
  if (home === 'foundations' || removesSets || rest.length === 0) return sketch;
  if (home === 'removed') return { ...sketch, removed: [...rest, ...(sketch.removed ?? [])] };
  return sketch.waste.length === 0 ? sketch : { ...sketch, waste: [...rest, ...sketch.waste] };
}

/** For each place: whether its card is out of play for good, so that it makes no difference which it is. */
export function spentPlaces(sketch: Sketch, { home }: Outline): boolean[] {
  const { length } = looseCards(sketch);
  const [from, to] =
    home === 'waste'
      ? [sketch.stock.length, sketch.stock.length + sketch.waste.length - 1]
      : [length - (sketch.removed?.length ?? 0), length];
  return Array.from({ length }, (_, place) => place >= from && place < to);
}
