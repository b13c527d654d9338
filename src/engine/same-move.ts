import type { Game } from './game.ts';
import { DRAW, type Move } from './move.ts';
import type { Position } from './position.ts';

/** A legal move as `legalMoves` writes it. The player may have picked another empty place, or a pair's other card. */
export function asListed(game: Game, position: Position, move: Move): Move | undefined {
  const legal = game.legalMoves(position);
  if (legal.includes(move)) return move;
  const piles = game.piles(position);
  const gistOf = (each: Move): string => {
    const { key, to } = game.locate(position, each);
    const { cards, kind } = piles.find(({ id }) => id === to)!;
    return [key, cards.at(-1)?.key ?? kind].toSorted().join();
  };
  return legal.find((each) => each !== DRAW && gistOf(each) === gistOf(move));
}
