import type { Result } from '../cards/result.ts';
import type { Known, Sketch } from '../engine/layout.ts';
import type { Outline } from '../engine/outline.ts';

export type DealFormat = 'deck' | 'solvitaire' | 'digits' | 'pysol' | 'position';

/** Why a format cannot hold a position. */
export type WritingProblem =
  | { readonly code: 'needs-fresh-deal' | 'needs-known-cards'; readonly format: DealFormat }
  | { readonly code: 'needs-first-pass'; readonly pass: number };

/** The game of a position cannot be written in this format. */
export interface NoSuchFormat {
  readonly code: 'no-such-format';
  readonly format: string;
  readonly game: string;
}

export interface Writer {
  /** For the command's help. */
  readonly help: string;
  /** `deck` is there while the cards lie as they were dealt. The text has no line break at its end. */
  write(sketch: Sketch, outline: Outline, deck: readonly Known[] | undefined): Result<string, WritingProblem>;
}
