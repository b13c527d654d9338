import { type Card, suitOf } from '../../cards/card.ts';
import { isNeedlessBelow, whyNotHome } from '../../engine/building.ts';
import type { Move } from '../../engine/move.ts';
import { playLegal } from './play.ts';
import { type FreeCellPosition, isWon } from './position.ts';

function cardsThatCanRise({ cells, columns, foundations }: FreeCellPosition): Card[] {
  return [...cells, ...columns.map((cards) => cards.at(-1))].flatMap((card) =>
    card && !whyNotHome(foundations, card) ? [card] : [],
  );
}

export function safeMove(position: FreeCellPosition): Move | undefined {
  const card = cardsThatCanRise(position).find((each) => isNeedlessBelow(position.foundations, each, false));
  return card && `${card}-f`;
}

export function finish(first: FreeCellPosition): Move[] | undefined {
  const moves: Move[] = [];
  for (let position = first; !isWon(position);) {
    const { foundations } = position;
    const [lowest] = cardsThatCanRise(position).toSorted(
      (one, other) => foundations[suitOf(one)] - foundations[suitOf(other)],
    );
    if (lowest === undefined) return undefined;
    moves.push(`${lowest}-f`);
    position = playLegal(position, `${lowest}-f`);
  }
  return moves.length > 0 ? moves : undefined;
}
