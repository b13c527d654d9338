import type { Card } from '../cards/card.ts';
import type { Game } from '../engine/game.ts';
import type { Move } from '../engine/move.ts';
import type { Pile } from '../engine/pile.ts';
import type { Position } from '../engine/position.ts';

/** A legal move of a card, as a person would describe it in any game. */
export interface MoveParts {
  readonly card: Card;
  /** How many cards lie on it. */
  readonly carried: number;
  readonly from: Pile;
  readonly to: Pile;
  /** The card that it is put on, or paired with. */
  readonly host: Card | undefined;
}

export function partsOf(game: Game, position: Position, move: Move): MoveParts {
  const [piles, { key, to: target }] = [game.piles(position), game.locate(position, move)];
  const from = piles.find(({ cards }) => cards.some((lying) => lying.key === key))!;
  const index = from.cards.findIndex((lying) => lying.key === key);
  const to = piles.find(({ id }) => id === target)!;
  return {
    card: from.cards[index]!.card,
    carried: from.cards.length - index - 1,
    from,
    to,
    host: to.cards.at(-1)?.card,
  };
}

/** What `d` does in this position. */
export function drawKindOf(game: Game, position: Position): 'turn' | 'turn-over' | 'deal-row' {
  const piles = game.piles(position);
  if (piles.some((pile) => pile.kind === 'stock' && pile.passesLeft === undefined)) return 'deal-row';
  return piles.some(({ kind, cards }) => (kind === 'stock' || kind === 'hand') && cards.length > 0)
    ? 'turn'
    : 'turn-over';
}
