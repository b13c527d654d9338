// A player that searches nothing. It stands for a casual person when deals are graded, and is the benchmarks' baseline.
import { type Card, isRed, KING, rankOf } from '../../../cards/card.ts';
import type { Random } from '../../../cards/random.ts';
import { shuffled } from '../../../cards/shuffle.ts';
import { type CardMove, DRAW, type Move, movedCard } from '../../../engine/move.ts';
import { fitsFoundation, fitsOn, whyIllegal } from '../legality.ts';
import { playLegal } from '../play.ts';
import { isWon, type KlondikePosition, passesLeft, placeOf } from '../position.ts';
import { isSafeHome } from '../safe.ts';
import { imagine, viewOf } from '../view.ts';
import { cardMoves, cardsComingUp, goesHome, isKingReady, turningMoves } from './observations.ts';

/** Which of the five pieces of advice it follows. */
export type Follows = Record<
  'turnEarly' | 'longestFirst' | 'kingReady' | 'keepDown' | 'purposefulStock',
  boolean
>;

export const ALL_ADVICE: Follows = {
  turnEarly: true,
  longestFirst: true,
  kingReady: true,
  keepDown: true,
  purposefulStock: true,
};
/** It makes every move that gains anything at once, to the foundations first. */
export const GREEDY: Follows = {
  turnEarly: true,
  longestFirst: false,
  kingReady: false,
  keepDown: false,
  purposefulStock: false,
};

/** Plays until it has won, or has been twice through the stock for nothing. It never takes a card back. */
export function playPlainly(
  first: KlondikePosition,
  follows: Follows,
  random: Random,
  onMove?: (move: Move) => void,
): KlondikePosition {
  let position = first;
  let idlePasses = 0;
  while (!isWon(position) && idlePasses < 3) {
    const canTurn = whyIllegal(position, DRAW) === undefined;
    const patience = {
      hasWaited: !canTurn || idlePasses > 0 || position.stock.length === 0,
      isOutOfIdeas: !canTurn || idlePasses > 1,
    };
    const move = choose(imagine(viewOf(position)), follows, patience, random) ?? DRAW;
    if (move === DRAW && !canTurn) break;
    if (move !== DRAW) idlePasses = 0;
    else if (position.stock.length === 0) idlePasses++;
    position = playLegal(position, move);
    onMove?.(move);
  }
  return position;
}

function choose(
  position: KlondikePosition,
  follows: Follows,
  { hasWaited, isOutOfIdeas }: { hasWaited: boolean; isOutOfIdeas: boolean },
  random: Random,
): Move | undefined {
  const moves = cardMoves(position);
  const turning = shuffled(turningMoves(position), random);
  const hiddenUnder = (move: CardMove): number =>
    position.columns.find(({ faceUp }) => faceUp[0] === movedCard(move))!.faceDown.length;
  if (follows.longestFirst) turning.sort((one, other) => hiddenUnder(other) - hiddenUnder(one));
  const isFromWaste = (move: CardMove): boolean => movedCard(move) === position.waste.at(-1);
  const helpsToTurn = (move: CardMove): boolean =>
    turningMoves(playLegal(position, move)).length > turning.length;

  const mayRise = (move: CardMove): boolean =>
    !follows.keepDown || isOutOfIdeas || isSafeHome(position, movedCard(move)) || helpsToTurn(move);
  const isLastChance = passesLeft(position) <= 1;
  const mayTake = (move: CardMove): boolean =>
    !follows.purposefulStock ||
    isOutOfIdeas ||
    isLastChance ||
    helpsToTurn(move) ||
    hostsAHelper(position, move) ||
    bringsUpAHelper(position, move);
  const mayTurn = follows.turnEarly || hasWaited;
  const mayEmpty =
    !follows.kingReady ||
    (isKingReady(position) && position.columns.every(({ faceUp }) => faceUp.length > 0));
  return (
    moves.find((move) => goesHome(move) && mayRise(move) && (mayTurn || !turning.includes(move))) ??
    (mayTurn ? turning[0] : undefined) ??
    (mayEmpty ? moves.find((move) => emptiesColumn(position, move)) : undefined) ??
    moves.find((move) => isFromWaste(move) && !goesHome(move) && mayTake(move)) ??
    moves.find((move) => isFromWaste(move) && isLastChance) ??
    moves.find((move) => freesForHome(position, move, follows.keepDown))
  );
}

/** The card starts a run that the base of some column could join with one more card between them. */
function hostsAHelper(position: KlondikePosition, move: CardMove): boolean {
  const card = movedCard(move);
  return position.columns.some(
    ({ faceDown, faceUp: [base] }) =>
      faceDown.length > 0 && rankOf(base!) === rankOf(card) - 2 && isRed(base!) === isRed(card),
  );
}

/** Taking the card lets another come up that could go home or take a column's base. */
function bringsUpAHelper(position: KlondikePosition, move: CardMove): boolean {
  const before = cardsComingUp(position);
  const after = playLegal(position, move);
  const helps = (card: Card): boolean =>
    isSafeHome(after, card) ||
    (after.columns.some(({ faceUp }) => fitsOn(card, faceUp.at(-1))) &&
      after.columns.some(({ faceDown, faceUp }) => faceDown.length > 0 && fitsOn(faceUp[0]!, card)));
  return cardsComingUp(after).some((card) => !before.includes(card) && helps(card));
}

/** It moves part of a run off a card that will then go home. */
function freesForHome(position: KlondikePosition, move: CardMove, onlyIfSafe: boolean): boolean {
  const place = placeOf(position, movedCard(move));
  const under = place.pile === 'column' ? position.columns[place.column]!.faceUp[place.index - 1] : undefined;
  return (
    under !== undefined && !goesHome(move) && (onlyIfSafe ? isSafeHome : fitsFoundation)(position, under)
  );
}

function emptiesColumn(position: KlondikePosition, move: CardMove): boolean {
  const place = placeOf(position, movedCard(move));
  const isBottom =
    place.pile === 'column' && place.index === 0 && position.columns[place.column]!.faceDown.length === 0;
  return isBottom && !goesHome(move) && rankOf(movedCard(move)) !== KING;
}
