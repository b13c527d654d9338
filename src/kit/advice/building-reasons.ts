// What a move is good for in a game with foundations or discards. No reason names a card that has not been seen.
import { SOON } from '../../advice/advice.ts';
import { ACE, cardOf, KING, rankOf, suitOf } from '../../cards/card.ts';
import { cardMove, DRAW, movedCard, targetOf } from '../../engine/move.ts';
import type { KitReason } from '../codes.ts';
import { finish, isNeedless } from '../finish.ts';
import type { Patience } from '../patience.ts';
import { isWon, whyIllegal } from '../play.ts';
import { cardsFaceDown, type KitPosition, pileWith, sizeOf } from '../position.ts';
import type { PlayedMove } from './played-move.ts';

const FEW_ROWS = 4;

export function whyDeal({ stock, tableau }: KitPosition): KitReason {
  const sizes = tableau.map(sizeOf);
  if (sizes.includes(0) && sizes.some((size) => size > 1)) return { code: 'keeps-space' };
  const rows = stock.length / tableau.length;
  if (rows === 1) return { code: 'last-row' };
  return rows <= FEW_ROWS ? { code: 'few-rows-left', rows } : { code: 'none-can-go' };
}

export function whyBuild(patience: Patience, played: PlayedMove): KitReason {
  const { after, from, turned, freed, goesHome, emptiesPile } = played;
  const [column, hasFoundations] = [from + 1, patience.home.kind === 'foundations'];
  if (turned > 0) return whyTurnUp(played);
  const reason = (goesHome && hasFoundations ? whyRise(played) : undefined) ?? whatItAllows(patience, played);
  if (reason !== undefined) return reason;
  if (goesHome && hasFoundations && finish(patience, after)) return { code: 'rest-goes-up' };
  if (goesHome && hasFoundations && isNeedless(patience, after, played.card))
    return { code: 'safe-home', card: played.card };
  if (emptiesPile && filledPiles(after) < filledPiles(played.before))
    return { code: 'empties-column', column };
  const turnsLater = cardsFaceDown(played.end) < cardsFaceDown(after);
  if (turnsLater && played.later.length <= SOON) return { code: 'towards-turning' };
  if (goesHome && hasFoundations) return { code: 'brings-home', card: played.card };
  if (freed !== undefined) return { code: 'frees-card', card: freed };
  return isWon(patience, played.end) ? { code: 'towards-win' } : { code: 'empties-column', column };
}

function filledPiles({ tableau }: KitPosition): number {
  return tableau.filter(({ faceUp }) => faceUp.length > 0).length;
}

function whyTurnUp({ after: { tableau }, from }: PlayedMove): KitReason {
  const left = tableau[from]!.faceDown.length;
  if (left === 0) return { code: 'turns-last', column: from + 1 };
  const others = tableau.filter(({ faceDown }, pile) => pile !== from && faceDown.length > 0);
  const isDeepest = others.length > 0 && others.every(({ faceDown }) => faceDown.length <= left);
  return isDeepest ? { code: 'digs-deepest' } : { code: 'turns-card', column: from + 1 };
}

function whyRise({ card, later }: PlayedMove): KitReason | undefined {
  if (rankOf(card) === ACE) return { code: 'starts-foundation', card };
  if (rankOf(card) === KING) return { code: 'ends-foundation', card };
  const next = cardOf(rankOf(card) + 1, suitOf(card));
  return later[0] === cardMove(next, 'f') ? { code: 'lets-follow', card, next } : undefined;
}

/** What the rest of the plan does with the card that this move frees. */
function whatItAllows(patience: Patience, { freed, from, after, later }: PlayedMove): KitReason | undefined {
  if (freed === undefined) return undefined;
  const hasFoundations = patience.home.kind === 'foundations';
  if (later[0] === cardMove(freed, 'f'))
    return { code: hasFoundations ? 'frees-riser' : 'frees-next', card: freed };
  const next = later
    .filter((move) => move !== DRAW)
    .find((move) => targetOf(move) === from + 1 || pileWith(after, movedCard(move)) === from);
  const landsOnIt =
    next !== undefined && targetOf(next) === from + 1 && whyIllegal(patience, after, next) === undefined;
  return landsOnIt ? { code: 'makes-host', card: freed, next: movedCard(next) } : undefined;
}
