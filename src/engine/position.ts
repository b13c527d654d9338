/** What the shared code knows of any game's rules. Each game adds fields of its own. */
export interface Rules {
  /** The name of the game's folder. */
  readonly game: string;
  readonly scoring?: string;
  readonly timed?: boolean;
  readonly openCards?: boolean;
}

/** Positions are immutable plain data. */
export interface Position {
  readonly rules: Rules;
  /** Without time and undo. */
  readonly score: number;
  /** In a game that goes through its stock more than once: the pass that is under way, from 1. */
  readonly pass?: number;
}

/** All that a player with a perfect memory knows of a position. */
export interface View {
  readonly rules: Rules;
}

export function isScored({ scoring = 'none' }: Rules): boolean {
  return scoring !== 'none';
}
