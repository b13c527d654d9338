// With real cards, the start holds a stand-in for each card that has not been named. Naming swaps the two.
import { type Card, ORDERED_DECK } from '../cards/card.ts';
import type { Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import type { Referee } from '../engine/referee.ts';
import type { Start } from '../engine/start.ts';
import { bookOf } from '../games/books.ts';
import type { GameRecord } from './record.ts';

export function isStandIn({ named }: Pick<GameRecord, 'named'>, card: Card): boolean {
  return named !== undefined && !named.includes(card);
}

export function hasStandIns({ named }: GameRecord): boolean {
  return named !== undefined && named.length < ORDERED_DECK.length;
}

/** Whether a card on show has yet to be named. */
export function showsStandIn(referee: Referee, record: GameRecord, position: Position): boolean {
  if (!hasStandIns(record)) return false;
  const piles = referee.piles(position);
  return piles.some(({ cards }) => cards.some(({ card, known }) => known && isStandIn(record, card)));
}

/** The record with two cards in each other's place throughout. Its moves may no longer be legal. */
export function withCardsSwapped(record: GameRecord, one: Card, other: Card): GameRecord {
  const swap = (card: Card): Card => (card === one ? other : card === other ? one : card);
  const swapIn = (move: Move): Move => move.replace(/^\w\w/u, (card) => swap(card as Card)) as Move;
  return {
    ...record,
    start: startWith(record, swap),
    steps: record.steps.map((step) => ({ ...step, move: swapIn(step.move) })),
    named: record.named?.map(swap),
  };
}

function startWith({ start, rules }: GameRecord, swap: (card: Card) => Card): Start {
  if (start.kind === 'deal') return start;
  if (start.kind !== 'position') return { ...start, deck: start.deck.map(swap) };
  return { ...start, layout: bookOf(rules).layouts!.withCardsSwapped(start.layout, swap) };
}
