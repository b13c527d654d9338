export const DRAWS = [1, 3] as const;
export const PASSES = [1, 3, 'unlimited'] as const;
export const SCORINGS = ['none', 'standard', 'vegas'] as const;

export interface KlondikeRules {
  readonly game: 'klondike';
  readonly draw: (typeof DRAWS)[number];
  readonly passes: (typeof PASSES)[number];
  /** Whether a card may come down from a foundation to a column. */
  readonly takeBack: boolean;
  readonly scoring: (typeof SCORINGS)[number];
  /** Whether time and undo cost points. It counts under standard scoring only. */
  readonly timed: boolean;
  /** Whether every card can be read. It changes what the player knows, not what is legal. */
  readonly openCards: boolean;
}

const classic: KlondikeRules = {
  game: 'klondike',
  draw: 1,
  passes: 'unlimited',
  takeBack: false,
  scoring: 'none',
  timed: false,
  openCards: false,
};

export const PRESETS = {
  classic,
  drawThree: { ...classic, draw: 3 },
  windows: { ...classic, draw: 3, takeBack: true, scoring: 'standard', timed: true },
  vegasOne: { ...classic, passes: 1, takeBack: true, scoring: 'vegas' },
  vegasThree: { ...classic, draw: 3, passes: 3, takeBack: true, scoring: 'vegas' },
  thoughtful: { ...classic, draw: 3, takeBack: true, openCards: true },
} as const satisfies Record<string, KlondikeRules>;

export function passLimit(rules: KlondikeRules): number {
  return rules.passes === 'unlimited' ? Infinity : rules.passes;
}
