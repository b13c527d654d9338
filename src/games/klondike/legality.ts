import { type Card, cardOf, isRed, KING, rankOf, suitOf, SUITS } from '../../cards/card.ts';
import { whyNotHome, whyNotOn } from '../../engine/building.ts';
import { cardMove, DRAW, type Move, movedCard, type Target, targetOf } from '../../engine/move.ts';
import type { Refusal } from './codes.ts';
import { COLUMN_COUNT, isWon, type KlondikePosition, passesLeft, type Place, placeOf } from './position.ts';

/** The rule that a move breaks, or nothing if it is legal. */
export function whyIllegal(position: KlondikePosition, move: Move): Refusal | undefined {
  if (isWon(position)) return { code: 'game-won' };
  if (move === DRAW) return whyNoDraw(position);
  const card = movedCard(move);
  const place = placeOf(position, card);
  const target = targetOf(move);
  if (target === 'f' && place.pile === 'foundation') return { code: 'already-there', card };
  return whyImmovable(position, card, place) ?? whyNotThere(position, card, place, target);
}

function whyNoDraw(position: KlondikePosition): Refusal | undefined {
  if (position.stock.length > 0) return undefined;
  if (position.waste.length === 0) return { code: 'nothing-to-turn' };
  return passesLeft(position) > 0 ? undefined : { code: 'no-passes-left', passes: position.pass };
}

export function whyImmovable(position: KlondikePosition, card: Card, place: Place): Refusal | undefined {
  switch (place.pile) {
    case 'column':
      return undefined;
    case 'face-down':
      return { code: 'card-face-down' };
    case 'stock':
      return { code: 'card-in-stock' };
    case 'waste':
      return position.waste.at(-1) === card ? undefined : { code: 'card-under-waste' };
    case 'foundation':
      if (!position.rules.takeBack) return { code: 'take-back-off' };
      return position.foundations[suitOf(card)] === rankOf(card) ? undefined : { code: 'card-covered', card };
  }
}

function whyNotThere(
  position: KlondikePosition,
  card: Card,
  place: Place,
  target: Target,
): Refusal | undefined {
  if (target === 'f') {
    if (place.pile === 'column' && position.columns[place.column]!.faceUp.at(-1) !== card) {
      return { code: 'card-covered', card };
    }
    return whyNotHome(position.foundations, card);
  }
  const column = position.columns[target - 1];
  if (column === undefined) return { code: 'no-such-column', columns: COLUMN_COUNT };
  if (place.pile === 'column' && place.column === target - 1) return { code: 'already-there', card };
  const host = column.faceUp.at(-1);
  if (host === undefined) return rankOf(card) === KING ? undefined : { code: 'needs-king', card };
  return whyNotOn(card, host);
}

/** Whether `card` may lie on `host`, or start an empty column when there is none. */
export function fitsOn(card: Card, host: Card | undefined): boolean {
  if (host === undefined) return rankOf(card) === KING;
  return rankOf(card) === rankOf(host) - 1 && isRed(card) !== isRed(host);
}

export function fitsFoundation(position: Pick<KlondikePosition, 'foundations'>, card: Card): boolean {
  return rankOf(card) === position.foundations[suitOf(card)] + 1;
}

export function legalMoves(position: KlondikePosition): Move[] {
  if (isWon(position)) return [];
  const moves: Move[] = [];
  const addColumnMoves = (card: Card, fromColumn = -1): void => {
    position.columns.forEach(({ faceUp }, column) => {
      if (column !== fromColumn && fitsOn(card, faceUp.at(-1))) moves.push(cardMove(card, column + 1));
    });
  };
  const wasteTop = position.waste.at(-1);
  for (const card of [...position.columns.map(({ faceUp }) => faceUp.at(-1)), wasteTop]) {
    if (card !== undefined && fitsFoundation(position, card)) moves.push(cardMove(card, 'f'));
  }
  position.columns.forEach(({ faceUp }, column) => faceUp.forEach((card) => addColumnMoves(card, column)));
  if (wasteTop !== undefined) addColumnMoves(wasteTop);
  for (const suit of position.rules.takeBack ? SUITS : []) {
    if (position.foundations[suit] > 0) addColumnMoves(cardOf(position.foundations[suit], suit));
  }
  if (whyNoDraw(position) === undefined) moves.push(DRAW);
  return moves;
}
