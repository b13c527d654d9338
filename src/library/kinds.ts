import type { FreeCellPosition } from '../games/freecell/position.ts';
import type { KlondikePosition } from '../games/klondike/position.ts';
import type { PyramidPosition } from '../games/pyramid/position.ts';
import type { GameId } from '../games/registry.ts';
import type { SpiderPosition } from '../games/spider/position.ts';

export type AnyPosition = KlondikePosition | FreeCellPosition | SpiderPosition | PyramidPosition;

export type PositionOf<Game extends GameId> = Extract<
  AnyPosition,
  { readonly rules: { readonly game: Game } }
>;

/** Any of a game's rules. Without `game` they are Klondike's. */
export type SomeRules<Game extends GameId> = { readonly game?: Game } & NoInfer<
  Partial<PositionOf<Game>['rules']>
>;
