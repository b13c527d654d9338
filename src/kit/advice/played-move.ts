import type { Card } from '../../cards/card.ts';
import type { CardMove, Move } from '../../engine/move.ts';
import type { KitPosition } from '../position.ts';

/** A move of a card in a plan, with what its reason may draw on. */
export interface PlayedMove {
  readonly move: CardMove;
  readonly card: Card;
  readonly before: KitPosition;
  /** A card that the move has turned may be a stand-in, so no reason may name it. */
  readonly after: KitPosition;
  /** The pile that it leaves, from 0. */
  readonly from: number;
  readonly goesHome: boolean;
  /** How many cards it turns. */
  readonly turned: number;
  /** The face-up card that it leaves on top of its pile. */
  readonly freed: Card | undefined;
  readonly emptiesPile: boolean;
  /** The rest of the plan, and where that ends. */
  readonly later: readonly Move[];
  readonly end: KitPosition;
}
