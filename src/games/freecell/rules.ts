export const CELL_COUNTS = [1, 2, 3, 4] as const;
export type CellCount = (typeof CELL_COUNTS)[number];
export const USUAL_CELLS = 4;

export interface FreeCellRules {
  readonly game: 'freecell';
  /** Four if it is left out, as it is in positions from before the rule. */
  readonly cells?: CellCount;
}

export function cellCountOf({ cells = USUAL_CELLS }: FreeCellRules): CellCount {
  return cells;
}

/** Microsoft's generator has 31 bits. */
export const LAST_MICROSOFT_DEAL = 2 ** 31 - 1;
