import type { DeckProblem } from '../cards/deck.ts';

/** Why no game can have a position, where more than one game can say so. */
export type PositionProblem =
  | DeckProblem
  /** For a game that deals 28 cards, and so leaves 24. */
  | { readonly code: 'stock-too-large'; readonly count: number }
  | { readonly code: 'no-such-pass'; readonly pass: number }
  | { readonly code: 'misshapen'; readonly part: string };
