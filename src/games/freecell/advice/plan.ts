import type { Plan } from '../../../advice/advice.ts';
import type { Card } from '../../../cards/card.ts';
import { isNeedlessBelow } from '../../../engine/building.ts';
import { type CardMove, type Move, movedCard, targetText } from '../../../engine/move.ts';
import type { Reason } from '../codes.ts';
import { playLegal } from '../play.ts';
import { type FreeCellPosition, isWon } from '../position.ts';

/** A move is said to dig for a card beneath it, if that card moves within so many moves. */
const DIGGING_MOVES = 5;

/** One step for each move. Only a card going home advances, since every other move might be taken back. */
export function planOf(first: FreeCellPosition, line: readonly Move[]): Plan {
  const moves = line as readonly CardMove[];
  const positions = [first];
  for (const move of moves) positions.push(playLegal(positions.at(-1)!, move));
  const fallback: Reason = { code: isWon(positions.at(-1)!) ? 'towards-win' : 'towards-home' };
  return moves.map((move, index) => ({
    moves: [move],
    reason: reasonFor(positions[index]!, positions[index + 1]!, move, moves.slice(index + 1)) ?? fallback,
    advances: goesHome(move),
  }));
}

function goesHome(move: CardMove): boolean {
  return targetText(move) === 'f';
}

function columnOf({ columns }: FreeCellPosition, card: Card): number {
  return columns.findIndex((cards) => cards.includes(card));
}

function reasonFor(
  before: FreeCellPosition,
  after: FreeCellPosition,
  move: CardMove,
  later: readonly CardMove[],
): Reason | undefined {
  const card = movedCard(move);
  if (goesHome(move))
    return { code: isNeedlessBelow(before.foundations, card, false) ? 'safe-home' : 'brings-home', card };
  const [next] = later;
  const from = columnOf(before, card);
  const left = after.columns[from];
  if (left === undefined) return { code: 'frees-cell' };
  const bared = left.at(-1);
  if (bared === undefined)
    return after.columns.filter(isEmpty).length > before.columns.filter(isEmpty).length
      ? { code: 'empties-column', column: from + 1 }
      : undefined;
  if (next === undefined) return undefined;
  const soon = later.slice(0, DIGGING_MOVES);
  const riser = soon
    .filter(goesHome)
    .map(movedCard)
    .find((each) => left.includes(each));
  const host = after.columns[Number(targetText(next)) - 1]?.at(-1);
  if (host === bared || host === card) return { code: 'makes-host', card: host, next: movedCard(next) };
  const wanted = riser ?? soon.map(movedCard).find((each) => left.includes(each));
  return wanted && { code: wanted === bared ? 'frees-card' : 'digs-for', card: wanted };
}

function isEmpty(cards: readonly Card[]): boolean {
  return cards.length === 0;
}
