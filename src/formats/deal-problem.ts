import type { Card } from '../cards/card.ts';
import type { DeckProblem } from '../cards/deck.ts';
import type { GameId } from '../games/registry.ts';
import type { LayoutTextProblem } from './layout-text.ts';

/** Lines are counted from 1, blank ones included. */
export interface Lines {
  readonly line?: number;
  /** For a fault that no single line is to blame for. */
  readonly lastLine?: number;
}

type NotADeck = Extract<DeckProblem, { code: 'not-a-deck' }> & {
  /** Where each doubled card is, in a deal of several lines. */
  readonly doubledOn?: Readonly<Partial<Record<Card, readonly number[]>>>;
  /** Spider with this many suits has these cards. */
  readonly suits?: number;
};

/** The text is written for a game that was not asked for. */
export interface OtherGame {
  readonly code: 'other-game';
  readonly game: GameId;
  /** The shape fits this game just as well. */
  readonly orGame?: GameId;
  /** For Spider, where the cards show it. */
  readonly suits?: number;
  /** The lines are so even that they may be a deck line that was wrapped. */
  readonly mayBeWrapped?: true;
}

/** The two ways in which a text can be read. */
export type Doubt =
  | 'rows-or-columns'
  | 'stock-first-or-last'
  | 'stock-by-deal-or-column'
  | 'dealt-or-piled'
  | 'top-first-or-last';

/** Why a text is not one deal or position. */
export type DealProblem = Lines &
  (
    | Exclude<LayoutTextProblem, { code: 'not-a-deck' }>
    | NotADeck
    | { readonly code: 'no-deal' }
    | { readonly code: 'several-deals'; readonly count: number }
    | { readonly code: 'half-a-card'; readonly text: string; readonly number: number }
    | { readonly code: 'ambiguous-card'; readonly text: string; readonly number: number }
    | { readonly code: 'ambiguous-order'; readonly doubt?: Doubt }
    | OtherGame
    | { readonly code: 'game-under-way'; readonly game: GameId }
    | { readonly code: 'unread-json'; readonly game: GameId }
    | { readonly code: 'unknown-shape'; readonly game: GameId; readonly lengths: readonly number[] }
    | { readonly code: 'long-columns'; readonly game: GameId; readonly columns: readonly number[] }
    | { readonly code: 'misplaced-marks'; readonly game: GameId }
    | { readonly code: 'list-number'; readonly text: string; readonly expected: number }
    | { readonly code: 'digit-count'; readonly count: number }
    | { readonly code: 'not-pysol'; readonly card: Card }
    | { readonly code: 'bad-json'; readonly text: string }
    | { readonly code: 'unknown-pile'; readonly name: string }
    | { readonly code: 'repeated-pile'; readonly name: string }
    | { readonly code: 'not-a-pile'; readonly name: string }
    | { readonly code: 'face-down-on-face-up'; readonly column: number; readonly card: Card }
    | { readonly code: 'broken-foundation'; readonly card: Card; readonly needs: Card }
  );
