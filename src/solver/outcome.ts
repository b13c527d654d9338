import type { Move } from '../engine/move.ts';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

/** What a search may spend. The solver knows no clock: a caller with a deadline stops stepping it. */
export interface Budget {
  readonly states: number;
  readonly bytes: number;
}

/** Handed out between slices of a search, each a millisecond or so of work. */
export interface Progress {
  readonly states: number;
}

export type Decision = { readonly states: number } & (
  | { readonly verdict: 'winnable'; readonly moves: Move[] }
  | { readonly verdict: 'unwinnable' }
  | { readonly verdict: 'unknown'; readonly ranOutOf: keyof Budget }
);

export interface MostHome {
  readonly states: number;
  readonly cardsHome: number;
  readonly moves: Move[];
  /** Whether it is proven that no line brings more cards home. */
  readonly isProven: boolean;
}
