// What a player can tell from the table. Nothing here reads a face-down card, or a stock that has not been seen.
import { type Card, isRed, KING, rankOf, type Suit, SUITS } from '../../../cards/card.ts';
import { cardMove, type CardMove, DRAW, type Move, movedCard, targetOf } from '../../../engine/move.ts';
import { fitsFoundation, fitsOn, legalMoves, whyIllegal } from '../legality.ts';
import { playLegal } from '../play.ts';
import { hasSeenStock, type KlondikePosition } from '../position.ts';
import { isSafeHome, safeMove } from '../safe.ts';

export function cardMoves(position: KlondikePosition): CardMove[] {
  return legalMoves(position).filter((move) => move !== DRAW);
}

/** The ways to play the waste's top card, to its foundation first. */
export function wastePlays(position: KlondikePosition): CardMove[] {
  const card = position.waste.at(-1);
  if (card === undefined) return [];
  const column = position.columns.findIndex(({ faceUp }) => fitsOn(card, faceUp.at(-1)));
  return [
    ...(fitsFoundation(position, card) ? [cardMove(card, 'f')] : []),
    ...(column < 0 ? [] : [cardMove(card, column + 1)]),
  ];
}

/** The cards that turning alone brings to the top of the waste, as far as the player can know. */
export function cardsComingUp(first: KlondikePosition): Card[] {
  const cards = first.waste.slice(-1);
  if (!hasSeenStock(first)) return cards;
  for (let position = first; whyIllegal(position, DRAW) === undefined && position.pass <= first.pass + 1;) {
    position = playLegal(position, DRAW);
    cards.push(...position.waste.slice(-1));
  }
  return cards;
}

export function canComeUp(position: KlondikePosition, card: Card): boolean {
  return cardsComingUp(position).includes(card);
}

/** A king that would gain from an empty column, and can get there. */
export function isKingReady(position: KlondikePosition): boolean {
  const bases = position.columns.flatMap(({ faceDown, faceUp }) =>
    faceDown.length > 0 ? faceUp.slice(0, 1) : [],
  );
  return [...bases, ...cardsComingUp(position)].some((card) => rankOf(card) === KING);
}

/** A column, from 1, that could be emptied onto another although no king is ready for it. */
export function columnWithoutKing(position: KlondikePosition): number | undefined {
  const { columns } = position;
  const index = columns.findIndex(
    ({ faceDown, faceUp: [base] }) =>
      faceDown.length === 0 &&
      base !== undefined &&
      columns.some(({ faceUp }) => faceUp.length > 0 && fitsOn(base, faceUp.at(-1))),
  );
  const mayComeRound = position.waste.some((card) => rankOf(card) === KING) && !hasSeenStock(position);
  return index < 0 || isKingReady(position) || mayComeRound ? undefined : index + 1;
}

/** Whether a card that fits on it is still off the foundations. An ace never needs a place. */
export function awaitsGuest({ foundations }: KlondikePosition, card: Card): boolean {
  const isOtherColour = (suit: Suit): boolean => isRed(`A${suit}`) !== isRed(card);
  return (
    rankOf(card) > 2 && SUITS.some((suit) => isOtherColour(suit) && foundations[suit] < rankOf(card) - 1)
  );
}

/** It could go home, but a card that fits on it is not there yet and may need it. */
export function isWorthKeepingDown(position: KlondikePosition, card: Card): boolean {
  const canRise = whyIllegal(position, cardMove(card, 'f')) === undefined;
  return canRise && !isSafeHome(position, card) && awaitsGuest(position, card);
}

/** The moves that turn a face-down card. */
export function turningMoves(position: KlondikePosition): CardMove[] {
  return cardMoves(position).filter((move) =>
    position.columns.some(({ faceDown, faceUp }) => faceDown.length > 0 && faceUp[0] === movedCard(move)),
  );
}

/** For a move that turns a card. */
export function hiddenUnder({ columns }: KlondikePosition, move: CardMove): number {
  return columns.find(({ faceUp }) => faceUp[0] === movedCard(move))!.faceDown.length;
}

export function goesHome(move: CardMove): boolean {
  return targetOf(move) === 'f';
}

/** Two hosts are twins, and two empty columns are alike, so one move to a column stands for both. */
export function distinct(moves: readonly CardMove[]): CardMove[] {
  return moves.filter(
    (move, index) =>
      index ===
      moves.findIndex((other) => movedCard(other) === movedCard(move) && goesHome(other) === goesHome(move)),
  );
}

/** A safe card, or a turn of a stock that will come round in the same groups. */
export function isHarmless(position: KlondikePosition, move: Move): boolean {
  if (move !== DRAW) return move === safeMove(position);
  const { rules, stock, waste } = position;
  return rules.passes === 'unlimited' && (stock.length === 0 || waste.length % rules.draw === 0);
}

/** Lines that empty a column, and give it to a king that is on the waste or lies on hidden cards. */
export function roomForKing(position: KlondikePosition): CardMove[][] {
  const { columns, waste } = position;
  const kings = [
    waste.at(-1),
    ...columns.map(({ faceDown, faceUp }) => (faceDown.length > 0 ? faceUp[0] : undefined)),
  ].filter((card) => card !== undefined && rankOf(card) === KING);
  if (kings.length === 0 || columns.some(({ faceUp }) => faceUp.length === 0)) return [];
  const emptying = distinct(cardMoves(position)).filter((move) =>
    columns.some(({ faceDown, faceUp }) => faceDown.length === 0 && faceUp[0] === movedCard(move)),
  );
  return emptying.flatMap((move) =>
    cardMoves(playLegal(position, move))
      .filter((next) => kings.includes(movedCard(next)))
      .map((next) => [move, next]),
  );
}
