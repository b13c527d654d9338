import type { PlanStep } from '../../../advice/advice.ts';
import { ACE, type Card, KING, rankOf, suitOf } from '../../../cards/card.ts';
import { type CardMove, DRAW, type Move, movedCard, targetOf } from '../../../engine/move.ts';
import type { Reason } from '../codes.ts';
import { playLegal } from '../play.ts';
import { type KlondikePosition, placeOf } from '../position.ts';
import { isSafeHome } from '../safe.ts';
import { awaitsGuest, canComeUp, goesHome, turningMoves, wastePlays } from './observations.ts';
import { reasonToTurn } from './turning-reasons.ts';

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

/** A card that goes up is said to make way only for a move that comes this soon. */
const STEPS_AHEAD_OF_A_RISE = 2;

/** Why to make the first of these steps, read from the position and from the steps that follow it. */
export function reasonsFor(
  moments: readonly Moment[],
  isBest: boolean,
): Pick<PlanStep<Reason>, 'reason' | 'reasonOnceBegun'> {
  const now = moments[0]!;
  if (!movesCard(now))
    return { reason: now.moves.length > 1 ? { code: 'look-through' } : reasonToTurn(now.start, isBest) };
  const later = moments.slice(1).filter((moment) => movesCard(moment));
  const purpose = turnedBy(now) ?? (goesHome(now.move) ? reasonToRaise(now, later) : reasonToLay(now, later));
  const left = leftForIt(now);
  return left === undefined ? { reason: purpose } : { reason: left, reasonOnceBegun: purpose };
}

function reasonToRaise(now: CardMoment, later: readonly CardMoment[]): Reason {
  const card = movedCard(now.move);
  const isSafe = isSafeHome(now.before, card);
  if (rankOf(card) === KING) return { code: 'ends-foundation', card };
  const use = firstUse(now, isSafe ? later.slice(0, STEPS_AHEAD_OF_A_RISE) : later);
  if (use !== undefined) return use;
  if (rankOf(card) === ACE) return { code: 'starts-foundation', card };
  return { code: isSafe ? 'safe-home' : 'brings-home', card };
}

function reasonToLay(now: CardMoment, later: readonly CardMoment[]): Reason {
  const { before, after, move } = now;
  const card = movedCard(move);
  const use = firstUse(now, later);
  if (use !== undefined) return use;
  const place = placeOf(before, card);
  if (place.pile === 'column') {
    const uncovered = after.columns[place.column]!.faceUp.at(-1);
    return uncovered
      ? { code: 'frees-card', card: uncovered }
      : { code: 'empties-column', column: place.column + 1 };
  }
  const [turning] = turningMoves(after).filter((next) => targetOf(next) === targetOf(move));
  if (turning !== undefined) return { code: 'makes-host', card, next: movedCard(turning) };
  if (awaitsGuest(after, card)) return { code: 'gives-place', card };
  return place.pile === 'waste' ? { code: 'from-stock', card } : { code: 'towards-home' };
}

/** The waste's top card could be played, but then the card that this step turns to would not come up. */
function leftForIt({ start, moves, move }: CardMoment): Reason | undefined {
  const tempting = moves.length > 1 ? wastePlays(start)[0] : undefined;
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
