import { fail, ok, type Result } from '../cards/result.ts';
import type { KlondikePosition } from '../games/klondike/position.ts';
import { makeDeck } from './deck.ts';
import { makeDigits } from './digits.ts';
import { freshDeck } from './fresh-deal.ts';
import { makeLayoutText } from './layout-text.ts';
import { makePysol } from './pysol.ts';
import { makeSolvitaire } from './solvitaire.ts';

export const DEAL_FORMATS = ['deck', 'solvitaire', 'digits', 'pysol', 'position'] as const;
export type DealFormat = (typeof DEAL_FORMATS)[number];

/** Why a format cannot hold a position. */
export type FormatProblem =
  | { readonly code: 'needs-fresh-deal'; readonly format: DealFormat }
  | { readonly code: 'needs-first-pass'; readonly pass: number };

/** Every format holds Klondike only. */
export interface NeedsKlondike {
  readonly code: 'needs-klondike';
  readonly format: DealFormat;
}

/** The text has no line break at its end. */
export function makeDeal(position: KlondikePosition, format: DealFormat): Result<string, FormatProblem> {
  const { pass, rules } = position;
  if (format === 'position') return ok(makeLayoutText(position));
  if (format === 'solvitaire') {
    // Read back, it would have passes left that were spent.
    const losesPasses = pass > 1 && rules.passes !== 'unlimited';
    return losesPasses ? fail({ code: 'needs-first-pass', pass }) : ok(makeSolvitaire(position));
  }
  const deck = freshDeck(position);
  if (deck === undefined) return fail({ code: 'needs-fresh-deal', format });
  if (format === 'pysol') return ok(makePysol(position));
  return ok(format === 'digits' ? makeDigits(deck) : makeDeck(deck));
}
