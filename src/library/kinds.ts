import type { FreeCellPosition } from '../games/freecell/position.ts';
import type { KlondikePosition } from '../games/klondike/position.ts';
import type { KlondikeView } from '../games/klondike/view.ts';
import type { PyramidPosition, PyramidView } from '../games/pyramid/position.ts';
import type { GameId } from '../games/registry.ts';
import type { SpiderPosition, SpiderView } from '../games/spider/position.ts';

export type AnyPosition = KlondikePosition | FreeCellPosition | SpiderPosition | PyramidPosition;

/** FreeCell hides nothing, so its position is its view. */
export type AnyView = KlondikeView | FreeCellPosition | SpiderView | PyramidView;

export type ViewOf<Game extends GameId> = Extract<AnyView, { readonly rules: { readonly game: Game } }>;

export type PositionOf<Game extends GameId> = Extract<
  AnyPosition,
  { readonly rules: { readonly game: Game } }
>;

/** Any of a game's rules. Without `game` they are Klondike's. */
export type SomeRules<Game extends GameId> = { readonly game?: Game } & NoInfer<
  Partial<PositionOf<Game>['rules']>
>;
