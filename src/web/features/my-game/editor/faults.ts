// Why a sheet is no table, in the terms of someone who is entering it.
import type { Card } from '../../../../cards/card.ts';
import { layoutProblem } from '../../../../engine/outline.ts';
import type { LayoutProblem } from '../../../../engine/position-problem.ts';
import { type Cursor, cursorOn, isWanting, placesOf, wayInto } from './places.ts';
import {
  type Board,
  cardsFree,
  hasPassesToCount,
  isStockLeftOver,
  leftOver,
  pileOn,
  type Sheet,
  sketchOf,
} from './sheet.ts';

export type Fault =
  | { readonly code: 'stock-unseen'; readonly wantsSize: boolean; readonly wantsPass: boolean }
  | { readonly code: 'wanting'; readonly count: number }
  | { readonly code: 'missing' | 'doubled'; readonly cards: readonly Card[] }
  /** `most` is what the stock has room for. */
  | { readonly code: 'left-over'; readonly count: number; readonly most: number; readonly row?: number }
  | { readonly code: 'too-many'; readonly count: number; readonly most: number }
  | { readonly code: 'impossible'; readonly problem: LayoutProblem };

/** With the place to mend it at, where there is one. */
export function faultOf(board: Board, sheet: Sheet): { fault: Fault; cursor?: Cursor } | undefined {
  const places = placesOf(board, sheet);
  const wanting = places.filter((place) => isWanting(place));
  if (wanting[0]) return { fault: { code: 'wanting', count: wanting.length }, cursor: cursorOn(wanting[0]) };
  if (sheet.awaitsStock) {
    const fault: Fault = {
      code: 'stock-unseen',
      wantsSize: !isStockLeftOver(board),
      wantsPass: hasPassesToCount(board),
    };
    return {
      fault,
      cursor: wayInto(
        board.piles.find(({ kind }) => kind === 'stock')!,
        places,
      ),
    };
  }
  const problem = layoutProblem(sketchOf(board, sheet), board.outline);
  if (problem === undefined) return undefined;
  const card =
    problem.code === 'not-a-deck' ? problem.doubled[0] : 'card' in problem ? problem.card : undefined;
  const place = places.find((each) => card !== undefined && each.card === card);
  const column = 'column' in problem ? board.piles[problem.column - 1] : undefined;
  return {
    fault: explained(problem, board, sheet),
    cursor: place ? cursorOn(place) : column && wayInto(column, places),
  };
}

function explained(problem: LayoutProblem, board: Board, sheet: Sheet): Fault {
  const { cards, stock, dealsRows, tableau } = board.outline;
  if (problem.code === 'not-a-deck' && problem.doubled.length > 0)
    return { code: 'doubled', cards: problem.doubled };
  if (problem.code === 'not-a-deck' && problem.count > cards.length)
    return { code: 'too-many', count: problem.count, most: cards.length };
  const isOfCount = ['not-a-deck', 'stock-size', 'stock-too-large'].includes(problem.code);
  if (!isOfCount || !isStockLeftOver(board)) return { code: 'impossible', problem };
  if (stock === 0) return { code: 'missing', cards: cardsFree(board, sheet) };
  const waste = board.piles.flatMap((pile) =>
    pile.kind === 'waste' ? pileOn(board, sheet, pile).cards : [],
  );
  const most = Math.max(0, stock - waste.length);
  return {
    code: 'left-over',
    count: leftOver(board, sheet),
    most,
    ...(dealsRows && { row: tableau.length }),
  };
}
