/**
 * `counted` pips read well from 76 px wide, and `small-index` has them under a smaller index, for large cards.
 * `one` is a single large pip, and `large-index` the same under an index that needs loosely fanned columns.
 */
export type Pips = 'large-index' | 'one' | 'counted' | 'small-index';

/** How far down the index reaches, in card widths. No readable card in a column shows less. */
export const INDEX_DEPTH: Record<Pips, number> = {
  'large-index': 0.46,
  one: 0.3,
  counted: 0.3,
  'small-index': 0.24,
};

export interface CardShape {
  readonly pips: Pips;
  /** In card widths. */
  readonly height: number;
}

export const ORDINARY_HEIGHT = 1.4;
