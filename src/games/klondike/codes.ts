// Klondike's own refusals, problems and reasons. `wording` has a sentence for each. Columns are counted from 1.
import type { CommonReason } from '../../advice/advice.ts';
import type { LOOK_AHEAD } from '../../advice/findings.ts';
import type { Card } from '../../cards/card.ts';
import type { BuildingRefusal } from '../../engine/building.ts';
import type { CommonRefusal } from '../../engine/move.ts';
import type { DealProblem, Lines } from '../../formats/deal-problem.ts';

export interface OwnRefusal {
  readonly code: 'take-back-off' | 'not-a-target';
}

export type Refusal = CommonRefusal | BuildingRefusal | OwnRefusal;

/** Why a text in one of the other programs' formats cannot be read. */
export type FormatProblem =
  | { readonly code: 'digit-count'; readonly count: number }
  | { readonly code: 'not-pysol'; readonly card: Card };

export type TextProblem = DealProblem | (FormatProblem & Lines);

export type OwnReason =
  | { readonly code: 'look-through' | 'nothing-turns' | 'hopes-for-ace' }
  | { readonly code: 'turns-longest'; readonly column: number }
  | { readonly code: 'no-king-ready'; readonly column: number; readonly card: Card }
  | {
      readonly code: 'look-first' | 'leave-card' | 'comes-again' | 'hopes-for-host' | 'keep-down';
      readonly card: Card;
    }
  | { readonly code: 'no-help-yet' | 'king-can-wait' | 'would-shift'; readonly card: Card }
  | { readonly code: 'takes-king' | 'shifts-stock' | 'gives-place' | 'from-stock'; readonly card: Card }
  | { readonly code: 'leave-for'; readonly card: Card; readonly next: Card };

export type Reason = CommonReason | OwnReason;

/** The five pieces of advice, by the names of their lessons. */
export const MAXIMS = ['turn-early', 'longest-first', 'king-ready', 'keep-down', 'use-stock'] as const;
export type Maxim = (typeof MAXIMS)[number];

/** What a mistake went against: a piece of advice, or a common slip. */
export type OwnCause = Maxim | 'low-from-waste' | 'king-without-plan' | 'passed-card';
export type MistakeCause = OwnCause | typeof LOOK_AHEAD;

/** The rules that the first game explains as they come up. */
export type ShownRule = 'turn' | 'turn-over' | 'ace' | 'home' | 'king' | 'waste' | 'run' | 'build';
