import type { RuleValue } from '../engine/rule-book.ts';
import { rulesOf } from '../games/books.ts';
import { BOOKS } from '../games/index.ts';
import type { AnyPosition, GameId } from './released-types.ts';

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

// A copy, so that a caller who sorts a list does not change the rule book.
export const GAMES = BOOKS.map(({ game, names, choices, presets }) =>
  structuredClone({ game, name: names.en.game, choices, defaults: rulesOf({ game }), presets }),
) as readonly GameInfo[];
