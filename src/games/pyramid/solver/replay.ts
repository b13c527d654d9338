import { type Card, KING, rankOf } from '../../../cards/card.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import { cardsInPlay, play } from '../play.ts';
import { isWon, type PyramidPosition } from '../position.ts';
import { type Board, firstOf, type Removal, secondOf } from './board.ts';

export type Pair = readonly [Card, Card];

export function pairsOf({ cards }: Board, line: readonly Removal[]): Pair[] {
  return line.map((taken) => [cards[firstOf(taken)]!, cards[secondOf(taken)]!]);
}

/** Plays the pairs through the rules, with the turns and the kings that lie between them. */
export function replay(
  start: PyramidPosition,
  pairs: readonly Pair[],
): { moves: Move[]; end: PyramidPosition } {
  const moves: Move[] = [];
  let position = start;
  let taken = 0;
  while (!isWon(position)) {
    const inPlay = cardsInPlay(position);
    const pair = pairs[taken];
    const king = inPlay.find((card) => rankOf(card) === KING);
    let move: Move = DRAW;
    if (pair?.every((card) => inPlay.includes(card))) {
      move = `${pair[0]}-${pair[1]}`;
      taken++;
    } else if (king !== undefined) move = `${king}-f`;
    else if (pair === undefined) break;
    const played = play(position, move);
    if (!played.ok) throw new Error(`The search chose ${move}, which breaks the rule ${played.error.code}`);
    position = played.value;
    moves.push(move);
  }
  return { moves, end: position };
}

export function winningMoves(start: PyramidPosition, pairs: readonly Pair[]): Move[] {
  const { moves, end } = replay(start, pairs);
  if (!isWon(end)) throw new Error('The search found a line that does not win');
  return moves;
}
