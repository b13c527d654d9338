export interface PyramidRules {
  readonly game: 'pyramid';
  readonly passes: 3 | 1;
  /** Which cards must go for the game to be won. */
  readonly clear: 'pyramid' | 'all';
}
