import type { Card } from '../cards/card.ts';
import type { DeckProblem } from '../cards/deck.ts';

/** Why no game can have a position, where more than one game can say so. */
export type PositionProblem =
  | DeckProblem
  /** For a game that deals 28 cards, and so leaves 24. */
  | { readonly code: 'stock-too-large'; readonly count: number }
  | { readonly code: 'no-such-pass'; readonly pass: number }
  | { readonly code: 'misshapen'; readonly part: string };

/** Why no game can have a layout. Columns, rows and the numbers in a row are counted from 1. */
export type LayoutProblem =
  | PositionProblem
  | { readonly code: 'not-a-position'; readonly text: string }
  /** Where `wanted` or `most` is left out, it is the first game's. */
  | { readonly code: 'column-count'; readonly count: number; readonly wanted?: number }
  | {
      readonly code: 'too-many-face-down';
      readonly column: number;
      readonly count: number;
      readonly most?: number;
    }
  | {
      readonly code: 'column-too-long';
      readonly column: number;
      readonly count: number;
      readonly most: number;
    }
  | { readonly code: 'top-face-down' | 'unknown-in-run' | 'set-in-column'; readonly column: number }
  | { readonly code: 'broken-run'; readonly column: number; readonly card: Card; readonly host: Card }
  | { readonly code: 'gap-in-figure'; readonly row: number; readonly number: number }
  | { readonly code: 'no-such-pile'; readonly pile: 'stock' | 'waste' | 'cells' | 'foundations' | 'removed' }
  | { readonly code: 'too-few-cells'; readonly most: number }
  /** `row` is there where the stock deals so many cards at a time. */
  | { readonly code: 'stock-size'; readonly count: number; readonly most: number; readonly row?: number }
  | { readonly code: 'waste-empty' | 'broken-sets' }
  /** The cards of this rank that have left do not match those of the rank that it pairs with. */
  | { readonly code: 'unpaired'; readonly rank: number }
  | { readonly code: 'never-leaves'; readonly card: Card };
