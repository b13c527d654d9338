import type { Card } from '../cards/card.ts';
import type { DeckProblem } from '../cards/deck.ts';
import type { LayoutProblem } from '../engine/position-problem.ts';
import type { RuleValue } from '../engine/rule-book.ts';
import type { Coded } from '../engine/words.ts';
import type { DealTooLarge } from './limits.ts';

/** Lines are counted from 1, blank ones included. */
export interface Lines {
  readonly line?: number;
  /** For a fault that no single line is to blame for. */
  readonly lastLine?: number;
}

type NotADeck = Extract<DeckProblem, { code: 'not-a-deck' }> & {
  /** Where each doubled card is, in a deal of several lines. */
  readonly doubledOn?: Readonly<Partial<Record<Card, readonly number[]>>>;
};

/** The text is written for a game that was not asked for. */
export interface OtherGame {
  readonly code: 'other-game';
  readonly game: string;
  /** The shape fits this game just as well. */
  readonly orGame?: string;
  /** Those of its rules that the cards show. */
  readonly shownRules?: ShownRules;
  /** The lines are so even that they may be a deck line that was wrapped. */
  readonly mayBeWrapped?: true;
}

export type ShownRules = Readonly<Record<string, RuleValue>>;

/** The cards are this game's, under other rules than those asked for. */
export type OtherRules = NotADeck & { readonly game: string; readonly shownRules: ShownRules };

/** The two ways in which a text can be read. */
export type Doubt = 'rows-or-columns' | 'stock-first-or-last' | 'dealt-or-piled' | 'top-first-or-last';

/** Why a text is not one deal, whatever its game. */
export type DealProblem = Lines &
  (
    | Exclude<LayoutProblem, { code: 'not-a-deck' }>
    | NotADeck
    | OtherRules
    | OtherGame
    | DealTooLarge
    | { readonly code: 'no-deal' }
    | { readonly code: 'unknown-cards' | 'unknown-at-home' | 'unclosed-mark' }
    | { readonly code: 'several-deals'; readonly count: number }
    | { readonly code: 'half-a-card'; readonly text: string; readonly number: number }
    | { readonly code: 'ambiguous-card'; readonly text: string; readonly number: number }
    | { readonly code: 'ambiguous-order'; readonly doubt?: Doubt }
    | { readonly code: 'game-under-way'; readonly game: string }
    | { readonly code: 'unknown-shape'; readonly game: string; readonly lengths: readonly number[] }
    | { readonly code: 'misplaced-marks'; readonly game: string }
    | { readonly code: 'list-number'; readonly text: string; readonly expected: number }
    | { readonly code: 'bad-json'; readonly text: string }
    | { readonly code: 'unread-pile'; readonly text: string }
    | { readonly code: 'unknown-pile'; readonly name: string; readonly known?: readonly string[] }
    | { readonly code: 'repeated-pile' | 'not-a-pile'; readonly name: string }
    | { readonly code: 'face-down-on-face-up'; readonly column: number; readonly card: Card }
    | { readonly code: 'hidden-on-face-up'; readonly column: number }
    | { readonly code: 'broken-foundation'; readonly card: Card; readonly needs: Card }
  );

/** That, or a problem that is one game's own. */
export type AnyDealProblem = DealProblem | (Coded & Lines);

export function hasCode<Code extends DealProblem['code']>(
  problem: Coded,
  code: Code,
): problem is Extract<DealProblem, { code: Code }> {
  return problem.code === code;
}

export function isUnderOtherRules(problem: Coded): problem is OtherRules {
  return hasCode(problem, 'not-a-deck') && 'shownRules' in problem;
}
