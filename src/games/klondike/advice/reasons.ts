import { type Card, rankOf, suitOf } from '../../../cards/card.ts';
import { cardMove, type CardMove, DRAW, type Move, movedCard, targetOf } from '../../../engine/move.ts';
import type { Reason } from '../codes.ts';
import { playLegal } from '../play.ts';
import { cardsHome, isWon, type KlondikePosition, placeOf } from '../position.ts';
import { isSafeHome } from '../safe.ts';
import { canComeUp, columnWithoutKing, goesHome, isWorthKeepingDown, wastePlay } from './observations.ts';

/** One step of a plan. Its last move is played from `before`, once any turning is done. */
export interface Moment {
  readonly start: KlondikePosition;
  readonly before: KlondikePosition;
  readonly after: KlondikePosition;
  readonly moves: Move[];
  readonly move: Move;
}

type CardMoment = Moment & { readonly move: CardMove };

const movesCard = (moment: Moment): moment is CardMoment => moment.move !== DRAW;

/** The reason for the first of these steps, read from the position and from the steps that follow it. */
export function reasonFor(moments: readonly Moment[], isBest: boolean): Reason {
  const now = moments[0]!;
  if (!movesCard(now)) return reasonToTurn(now.start, isBest);
  const later = moments.slice(1).filter((moment) => movesCard(moment));
  const card = movedCard(now.move);
  const rises = goesHome(now.move);
  const staysDown = !rises && !later.some(({ move }) => move === cardMove(card, 'f'));
  const specific =
    leftForIt(now) ??
    (rises && isSafeHome(now.before, card) ? { code: 'safe-home', card } : undefined) ??
    (staysDown && isWorthKeepingDown(now.before, card) ? { code: 'keep-down', card } : undefined) ??
    turnedBy(now) ??
    firstUse(now, later);
  if (specific !== undefined) return specific;
  const last = moments.at(-1)!;
  if (movesCard(last) && turnedBy(last) !== undefined) return { code: 'towards-turning' };
  if (rises) return { code: 'brings-home', card };
  if (!movesCard(last)) return { code: 'towards-turning' };
  if (isWon(last.after)) return { code: 'towards-win' };
  if (now.before.waste.at(-1) === card) return { code: 'from-stock', card };
  // Any other plan ends with the game as good as won.
  return { code: cardsHome(last.after) > cardsHome(now.start) ? 'towards-home' : 'towards-win' };
}

/** Turning to unseen cards needs a reason most where the table offers something else. */
function reasonToTurn(position: KlondikePosition, isBest: boolean): Reason {
  const column = columnWithoutKing(position);
  if (column !== undefined) return { code: 'no-king-ready', column };
  // A card with a hidden one right under it stays down for other reasons, if it does.
  const tops = position.columns.flatMap(({ faceDown, faceUp }) =>
    faceUp.slice(faceDown.length > 0 ? 1 : 0).slice(-1),
  );
  const kept = tops.find((card) => isWorthKeepingDown(position, card));
  if (kept !== undefined) return { code: 'keep-down', card: kept };
  if (position.rules.passes === 'unlimited') return { code: 'look-through' };
  const left = isBest ? wastePlay(position) : undefined;
  return left === undefined ? { code: 'turn-on' } : { code: 'leave-card', card: movedCard(left) };
}

/** The waste's top card could be played, but then the card that this step turns to would not come up. */
function leftForIt({ start, moves, move }: CardMoment): Reason | undefined {
  const tempting = moves.length > 1 ? wastePlay(start) : undefined;
  const next = movedCard(move);
  if (tempting === undefined || canComeUp(playLegal(start, tempting), next)) return undefined;
  return { code: 'leave-for', card: movedCard(tempting), next };
}

function turnedBy({ before, after }: Moment): Reason | undefined {
  const hidden = before.columns.map(({ faceDown }) => faceDown.length);
  const index = after.columns.findIndex(({ faceDown }, column) => faceDown.length < hidden[column]!);
  if (index < 0) return undefined;
  const column = index + 1;
  if (hidden[index] === 1) return { code: 'turns-last', column };
  const isLongest = hidden.every((count, other) => other === index || count < hidden[index]!);
  return { code: isLongest ? 'turns-longest' : 'turns-card', column };
}

/** The first later step that builds on this one. */
function firstUse(now: CardMoment, later: readonly CardMoment[]): Reason | undefined {
  const card = movedCard(now.move);
  const rises = goesHome(now.move);
  const place = placeOf(now.before, card);
  const column = place.pile === 'column' ? place.column : undefined;
  const uncovered = column === undefined ? undefined : now.after.columns[column]!.faceUp.at(-1);
  for (const step of later) {
    const next = movedCard(step.move);
    const target = targetOf(step.move);
    const host = hostOf(step);
    if (host === card) return { code: 'makes-host', card, next };
    if (column !== undefined && target === column + 1 && host === undefined && uncovered === undefined) {
      return { code: 'takes-king', card: next };
    }
    if (uncovered !== undefined && (host === uncovered || (next === uncovered && target === 'f'))) {
      return { code: 'frees-card', card: uncovered };
    }
    const follows = target === 'f' && suitOf(next) === suitOf(card) && rankOf(next) === rankOf(card) + 1;
    if (rises && follows) return { code: 'lets-follow', card, next };
    if (place.pile === 'waste' && isFreedBy(now, next)) {
      return { code: now.after.waste.at(-1) === next ? 'frees-card' : 'shifts-stock', card: next };
    }
  }
  return undefined;
}

function hostOf({ before, move }: CardMoment): Card | undefined {
  const target = targetOf(move);
  return target === 'f' ? undefined : before.columns[target - 1]!.faceUp.at(-1);
}

function isFreedBy({ before, after }: Moment, card: Card): boolean {
  return !canComeUp(before, card) && canComeUp(after, card);
}
