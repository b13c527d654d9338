import { bookOf, GAME_IDS, type GameId, rulesOf } from '../games/registry.ts';
import type { RuleValue } from '../games/rule-book.ts';
import type { AnyPosition } from './kinds.ts';

export interface GameInfo {
  /** As in the rules, and in the game's subpath. */
  readonly game: GameId;
  /** In English. */
  readonly name: string;
  /** Each rule but `game`, with the values that it takes. */
  readonly choices: Readonly<Record<string, readonly RuleValue[]>>;
  readonly defaults: AnyPosition['rules'];
  readonly presets: Readonly<Record<string, AnyPosition['rules']>>;
}

export const GAMES: readonly GameInfo[] = GAME_IDS.map((game) => {
  const { name, choices: allChoices, presets } = bookOf({ game });
  const { game: _game, ...choices } = allChoices;
  // A copy, so that a caller who sorts a list does not change the rule book.
  return structuredClone({ game, name, choices, defaults: rulesOf({ game }), presets }) as GameInfo;
});
