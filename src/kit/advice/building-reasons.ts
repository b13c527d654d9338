// What a move is good for in a game with foundations or discards. No reason names a card that has not been seen.
import { ACE, cardOf, KING, rankOf, suitOf } from '../../cards/card.ts';
import { cardMove, DRAW, movedCard, targetOf } from '../../engine/move.ts';
import type { KitReason } from '../codes.ts';
import { isNeedless } from '../finish.ts';
import type { Patience } from '../patience.ts';
import { isWon } from '../play.ts';
import { cardsFaceDown, type KitPosition } from '../position.ts';
import type { PlayedMove } from './played-move.ts';

export function whyDeal({ stock, tableau }: KitPosition): KitReason {
  return { code: stock.length === tableau.length ? 'last-row' : 'none-can-go' };
}

export function whyBuild(patience: Patience, played: PlayedMove): KitReason {
  const { after, from, turned, freed, goesHome, emptiesPile } = played;
  const [column, hasFoundations] = [from + 1, patience.home.kind === 'foundations'];
  if (turned > 0)
    return { code: after.tableau[from]!.faceDown.length === 0 ? 'turns-last' : 'turns-card', column };
  const reason =
    (goesHome && hasFoundations ? whyRise(played) : undefined) ?? whatItAllows(played, hasFoundations);
  if (reason !== undefined) return reason;
  if (goesHome && hasFoundations && isNeedless(patience, after, played.card))
    return { code: 'safe-home', card: played.card };
  if (emptiesPile && filledPiles(after) < filledPiles(played.before))
    return { code: 'empties-column', column };
  if (cardsFaceDown(played.end) < cardsFaceDown(after)) return { code: 'towards-turning' };
  if (goesHome && hasFoundations) return { code: 'brings-home', card: played.card };
  if (freed !== undefined) return { code: 'frees-card', card: freed };
  return { code: isWon(patience, played.end) ? 'towards-win' : 'turn-on' };
}

function filledPiles({ tableau }: KitPosition): number {
  return tableau.filter(({ faceUp }) => faceUp.length > 0).length;
}

function whyRise({ card, later }: PlayedMove): KitReason | undefined {
  if (rankOf(card) === ACE) return { code: 'starts-foundation', card };
  if (rankOf(card) === KING) return { code: 'ends-foundation', card };
  const next = cardOf(rankOf(card) + 1, suitOf(card));
  return later[0] === cardMove(next, 'f') ? { code: 'lets-follow', card, next } : undefined;
}

/** What the plan's next move does with the card that this one frees. */
function whatItAllows(
  { freed, from, later: [next] }: PlayedMove,
  hasFoundations: boolean,
): KitReason | undefined {
  if (freed === undefined || next === undefined || next === DRAW) return undefined;
  if (next === cardMove(freed, 'f'))
    return { code: hasFoundations ? 'frees-riser' : 'frees-next', card: freed };
  return targetOf(next) === from + 1 ? { code: 'makes-host', card: freed, next: movedCard(next) } : undefined;
}
