import { legalMoves } from '../../src/games/klondike/legality.ts';
import { playLegal } from '../../src/games/klondike/play.ts';
import { type KlondikePosition, passesLeft } from '../../src/games/klondike/position.ts';

/** Equal for positions that differ only in score, history or the order of their columns. */
export function layoutKey(position: KlondikePosition): string {
  const columns = position.columns.map(({ faceDown, faceUp }) => `${faceDown.join('')}|${faceUp.join('')}`);
  return `${columns.toSorted().join()}/${position.waste.join('')}/${position.stock.join('')}/${passesLeft(position)}`;
}

/**
 * Whether any moves reach the goal, by trying them all through the real rules with no shortcut.
 * Gives nothing if that takes more than `limit` positions.
 */
export function canReach(
  first: KlondikePosition,
  isGoal: (position: KlondikePosition) => boolean,
  limit: number,
): boolean | undefined {
  const seen = new Set([layoutKey(first)]);
  const pending = [first];
  for (let position = pending.pop(); position !== undefined; position = pending.pop()) {
    if (isGoal(position)) return true;
    if (seen.size > limit) return undefined;
    // Reversed, so that moves to the foundations are tried first.
    for (const move of legalMoves(position).toReversed()) {
      const next = playLegal(position, move);
      if (isGoal(next)) return true;
      const key = layoutKey(next);
      if (!seen.has(key)) pending.push(next);
      seen.add(key);
    }
  }
  return false;
}
