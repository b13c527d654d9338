import type { Card } from '../cards/card.ts';
import type { DeckProblem } from '../cards/deck.ts';

/** Columns are counted from 1. */
export type LayoutProblem =
  | DeckProblem
  | { readonly code: 'column-count'; readonly count: number }
  | { readonly code: 'stock-too-large'; readonly count: number }
  | { readonly code: 'too-many-face-down'; readonly column: number; readonly count: number }
  | { readonly code: 'top-face-down'; readonly column: number }
  | { readonly code: 'broken-run'; readonly column: number; readonly card: Card; readonly host: Card }
  | { readonly code: 'no-such-pass'; readonly pass: number };

export type PositionProblem = LayoutProblem | { readonly code: 'misshapen'; readonly part: string };
