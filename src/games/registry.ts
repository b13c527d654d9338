import type { Game } from './game.ts';
import { klondike } from './klondike/game.ts';
import type { KlondikePosition } from './klondike/position.ts';
import type { KlondikeRules } from './klondike/rules.ts';

export type Rules = KlondikeRules;
export type Position = KlondikePosition;
export type GameId = Rules['game'];

const GAMES: Record<GameId, Game<Rules, Position>> = { klondike };

export const GAME_IDS = Object.keys(GAMES) as GameId[];

export function gameOf(rules: Rules): Game<Rules, Position> {
  return GAMES[rules.game];
}
