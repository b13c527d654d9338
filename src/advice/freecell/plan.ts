import type { Card } from '../../cards/card.ts';
import { isNeedlessBelow, whyNotHome } from '../../games/building.ts';
import { playLegal } from '../../games/freecell/play.ts';
import { type FreeCellPosition, isWon } from '../../games/freecell/position.ts';
import { type CardMove, type Move, movedCard, targetText } from '../../games/move.ts';
import type { Plan, Reason } from '../advice.ts';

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
  if (movedCard(next) === bared || whyNotHome(after.foundations, bared) === undefined)
    return { code: 'frees-card', card: bared };
  const host = after.columns[Number(targetText(next)) - 1]?.at(-1);
  if (host === bared || host === card) return { code: 'makes-host', card: host, next: movedCard(next) };
  const riser = later.find(goesHome);
  if (riser !== undefined && left.includes(movedCard(riser)))
    return { code: 'digs-for', card: movedCard(riser) };
  if (later.slice(0, 3).some((each) => left.includes(movedCard(each)))) {
    return { code: 'digs-for', card: movedCard(later.find((each) => left.includes(movedCard(each)))!) };
  }
  return undefined;
}

function isEmpty(cards: readonly Card[]): boolean {
  return cards.length === 0;
}
