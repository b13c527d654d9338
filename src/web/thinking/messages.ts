import type { Advice } from '../../advice/advice.ts';
import type { KlondikeView } from '../../games/klondike/view.ts';

/** Each request replaces the one before it. One without a view only calls that off. */
export interface Request {
  readonly id: number;
  readonly view?: KlondikeView;
}

/** A busy worker sends a sign of life this often, since a page is not told when one dies. */
export const HEARTBEAT_MS = 100;

export type Reply = 'alive' | { readonly id: number; readonly advice: Advice };
