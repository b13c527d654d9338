import { whyIllegal } from '../../games/klondike/legality.ts';
import { playLegal } from '../../games/klondike/play.ts';
import { isWon, type KlondikePosition } from '../../games/klondike/position.ts';
import { DRAW, type Move, movedCard } from '../../games/move.ts';

/** Shortens a winning line. Yields the best line so far between slices of work. */
export function* shorten(position: KlondikePosition, moves: readonly Move[]): Generator<Move[], Move[]> {
  let best = [...moves];
  for (let index = best.length - 1; index >= 0; index--) {
    if (best[index] === DRAW) continue;
    const line = winWithout(position, best, index);
    if (line !== undefined && line.length < best.length) best = line;
    yield best;
  }
  return best;
}

function winWithout(first: KlondikePosition, moves: readonly Move[], dropped: number): Move[] | undefined {
  const line: Move[] = [];
  let position = first;
  for (const [index, move] of moves.entries()) {
    if (move === DRAW || index === dropped) continue;
    const card = movedCard(move);
    const lastPass = position.pass + 1;
    while (position.stock.includes(card) || position.waste.slice(0, -1).includes(card)) {
      if (position.pass > lastPass || whyIllegal(position, DRAW)) return undefined;
      position = playLegal(position, DRAW);
      line.push(DRAW);
    }
    if (whyIllegal(position, move)) continue;
    position = playLegal(position, move);
    line.push(move);
  }
  return isWon(position) ? line : undefined;
}
