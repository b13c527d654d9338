import type { Plan } from '../../advice/advice.ts';
import { type CardMove, cardMove, DRAW, type Move, movedCard, targetOf } from '../../engine/move.ts';
import type { Coded } from '../../engine/words.ts';
import type { Patience } from '../patience.ts';
import { isWon, playLegal, whyIllegal } from '../play.ts';
import { cardsFaceDown, type KitPosition, pileWith, sizeOf } from '../position.ts';
import type { Tactics } from '../search/tactics.ts';
import { whyBuild, whyDeal } from './building-reasons.ts';
import type { PlayedMove } from './played-move.ts';
import { whyTake, whyTurn } from './waste-reasons.ts';

/** Whether the move cannot be taken back. No other moves can lead back from one that cannot. */
export function isProgress(patience: Patience, before: KitPosition, move: Move): boolean {
  if (move === DRAW || targetOf(move) === 'f') return true;
  const [card, after] = [movedCard(move), playLegal(patience, before, move)];
  const back = cardMove(card, pileWith(before, card) + 1);
  return cardsFaceDown(after) < cardsFaceDown(before) || whyIllegal(patience, after, back) !== undefined;
}

/** Each move is a step of its own, since every draw shows something new. */
export function planOf(
  patience: Patience,
  tactics: Tactics,
  first: KitPosition,
  moves: readonly Move[],
): Plan {
  const positions = [first];
  for (const move of moves) positions.push(playLegal(patience, positions.at(-1)!, move));
  const hasWaste = patience.home.kind === 'waste';

  function reasonAt(at: number): Coded {
    const [move, before, after] = [moves[at]!, positions[at]!, positions[at + 1]!];
    if (move === DRAW) return hasWaste ? whyTurn(patience, before) : whyDeal(before);
    if (isWon(patience, after)) return { code: 'wins-game' };
    const played = { ...effectsOf(before, move, after), later: moves.slice(at + 1), end: positions.at(-1)! };
    return tactics.reasonFor?.(played) ?? (hasWaste ? whyTake : whyBuild)(patience, played);
  }

  return moves.map((move, at) => ({
    moves: [move],
    reason: reasonAt(at),
    advances: isProgress(patience, positions[at]!, move),
  }));
}

function effectsOf(
  before: KitPosition,
  move: CardMove,
  after: KitPosition,
): Omit<PlayedMove, 'later' | 'end'> {
  const card = movedCard(move);
  const from = pileWith(before, card);
  const { faceUp } = before.tableau[from]!;
  return {
    move,
    card,
    before,
    after,
    from,
    goesHome: targetOf(move) === 'f',
    turned: cardsFaceDown(before) - cardsFaceDown(after),
    freed: faceUp[faceUp.indexOf(card) - 1],
    emptiesPile: sizeOf(after.tableau[from]!) === 0,
  };
}
