// A position as bytes at an offset in an array. It records what each card lies on, so that positions which differ only
// in the order of their columns or cells have the same key.
import { type Card, cardOf, KING, rankOf } from '../../../cards/card.ts';
import { COLUMN_COUNT, type FreeCellPosition } from '../position.ts';
import { CELL_COUNTS } from '../rules.ts';

/** A card's code is four times its rank plus its place here, so the lowest bit is its colour. */
const SUIT_ORDER = ['C', 'D', 'S', 'H'] as const;
export const FIRST_CODE = 4;
export const CODES = 4 * (KING + 1);

/** What a card can lie on besides a card. `NOTHING` also marks an empty slot. */
export const NOTHING = 0;
export const IN_CELL = 1;
export const AT_HOME = 2;

const MOST_CELLS: number = CELL_COUNTS.at(-1)!;

/** The key comes first: the foundations' ranks in bytes 0 to 3, then at each card's code what it lies on. */
export const KEY_WORDS = CODES / 4;
/** Then the slots, which hold the last card of each column and the card of each cell. A cell that the game lacks stays empty. */
export const SLOTS = CODES;
export const SLOT_COUNT = COLUMN_COUNT + MOST_CELLS;
export const BOARD_WORDS = KEY_WORDS + SLOT_COUNT / 4;
/** A move's target is a slot or this. */
export const HOME = SLOT_COUNT;

/** A card, with all that lie on it, from one slot to another. */
export function packMove(card: number, from: number, to: number): number {
  return card | (from << 6) | (to << 10);
}

export function cardOfMove(move: number): number {
  return move & 63;
}

export function targetOfMove(move: number): number {
  return move >> 10;
}

export function sourceOfMove(move: number): number {
  return (move >> 6) & 15;
}

export function buildsOn(card: number, host: number): boolean {
  return (((card + 4) ^ 1 ^ host) & ~2) === 0;
}

export function cardOfCode(code: number): Card {
  return cardOf(code >> 2, SUIT_ORDER[code & 3]!);
}

const SUIT_BY_CHARACTER = new Uint8Array(128);
SUIT_ORDER.forEach((suit, index) => (SUIT_BY_CHARACTER[suit.charCodeAt(0)] = index));

function codeOf(card: Card): number {
  return rankOf(card) * 4 + SUIT_BY_CHARACTER[card.charCodeAt(1)]!;
}

export function writeBoard(bytes: Uint8Array, at: number, position: FreeCellPosition): void {
  bytes.fill(AT_HOME, at, at + SLOTS);
  SUIT_ORDER.forEach((suit, index) => (bytes[at + index] = position.foundations[suit]));
  position.columns.forEach((cards, column) => {
    let beneath = NOTHING;
    for (const card of cards) {
      const code = codeOf(card);
      bytes[at + code] = beneath;
      beneath = code;
    }
    bytes[at + SLOTS + column] = beneath;
  });
  for (let cell = 0; cell < MOST_CELLS; cell++) {
    const card = position.cells[cell];
    bytes[at + SLOTS + COLUMN_COUNT + cell] = card ? codeOf(card) : NOTHING;
    if (card) bytes[at + codeOf(card)] = IN_CELL;
  }
}

export function cardsHome(bytes: Uint8Array, at: number): number {
  return bytes[at]! + bytes[at + 1]! + bytes[at + 2]! + bytes[at + 3]!;
}

function applyMove(bytes: Uint8Array, at: number, move: number): void {
  const card = cardOfMove(move);
  const from = sourceOfMove(move);
  const to = targetOfMove(move);
  const last = bytes[at + SLOTS + from]!;
  bytes[at + SLOTS + from] = from < COLUMN_COUNT ? bytes[at + card]! : NOTHING;
  if (to === HOME) {
    bytes[at + card] = AT_HOME;
    bytes[at + (card & 3)] = card >> 2;
    return;
  }
  bytes[at + card] = to < COLUMN_COUNT ? bytes[at + SLOTS + to]! : IN_CELL;
  bytes[at + SLOTS + to] = last;
}

/**
 * Sends home every card that no other can need to lie on, by the test of `isNeedlessBelow`. A win that keeps such a
 * card down still works with it home: whatever that win lays on it is home already, or can go home instead.
 */
export function sendSafeCardsHome(bytes: Uint8Array, at: number, played?: number[]): void {
  for (let slot = 0, idleSlots = 0; idleSlots < SLOT_COUNT;) {
    const card = bytes[at + SLOTS + slot]!;
    if (isSafe(bytes, at, card)) {
      const move = packMove(card, slot, HOME);
      applyMove(bytes, at, move);
      played?.push(move);
      idleSlots = 0;
    } else {
      idleSlots++;
      slot = slot === SLOT_COUNT - 1 ? 0 : slot + 1;
    }
  }
}

/** Makes a move where no card is safe, and then the safe moves that follow. */
export function playMove(bytes: Uint8Array, at: number, move: number, played?: number[]): void {
  applyMove(bytes, at, move);
  const mayFollow = targetOfMove(move) === HOME || isSafe(bytes, at, bytes[at + SLOTS + sourceOfMove(move)]!);
  if (mayFollow) sendSafeCardsHome(bytes, at, played);
}

function isSafe(bytes: Uint8Array, at: number, card: number): boolean {
  const rank = card >> 2;
  const suit = card & 3;
  if (rank !== bytes[at + suit]! + 1) return false;
  const otherColour = Math.min(bytes[at + (suit ^ 1)]!, bytes[at + (suit ^ 3)]!);
  return rank <= otherColour + 1 || (rank <= otherColour + 2 && rank <= bytes[at + (suit ^ 2)]! + 3);
}
