import { type Card, cardOf, KING, SUITS } from '../cards/card.ts';
import { checkDeck } from '../cards/deck.ts';
import { fitsOn } from '../games/klondike/legality.ts';
import { COLUMN_COUNT, DEALT_TO_COLUMNS, type KlondikePosition } from '../games/klondike/position.ts';
import { klondikeRules, passLimit } from '../games/klondike/rules.ts';
import type { Position } from '../games/registry.ts';

const LARGEST_STOCK = 52 - DEALT_TO_COLUMNS;

/**
 * Throws a RangeError for a position that the game cannot have. Positions are plain data that a caller may build
 * by hand, and a search on packed bits would give a confident verdict about some other position.
 */
export function checkPosition(position: Position): void {
  if (!hasShape(position)) throw new RangeError('Give a position, such as deal(42) gives');
  const fault = ruleFault(position) ?? cardFault(position) ?? layoutFault(position);
  if (fault !== undefined) throw new RangeError(`This is not a legal position: ${fault}`);
}

function hasShape(position: Partial<KlondikePosition> | null | undefined): boolean {
  const { rules, columns, foundations, stock, waste } = position ?? {};
  const isList = (value: unknown): boolean => Array.isArray(value);
  return (
    Boolean(rules && foundations) &&
    [columns, stock, waste].every(isList) &&
    columns!.every((column) => isList(column?.faceDown) && isList(column.faceUp))
  );
}

function ruleFault({ rules, pass }: KlondikePosition): string | undefined {
  const ruleNames = Object.keys(klondikeRules(rules)) as (keyof typeof rules)[];
  const leftOut = ruleNames.find((name) => rules[name] === undefined);
  if (leftOut !== undefined) return `its rules leave out "${leftOut}"`;
  return isWithin(pass, 1, passLimit(rules)) ? undefined : `its rules have no pass ${pass}`;
}

function cardFault({ columns, foundations, stock, waste }: KlondikePosition): string | undefined {
  const cards: Card[] = [...stock, ...waste];
  for (const { faceDown, faceUp } of columns) cards.push(...faceDown, ...faceUp);
  for (const suit of SUITS) {
    if (!isWithin(foundations[suit], 0, KING)) return `foundation ${suit} needs a rank from 0 to ${KING}`;
    for (let rank = 1; rank <= foundations[suit]; rank++) cards.push(cardOf(rank, suit));
  }
  const deck = checkDeck(cards);
  if (deck.ok) return undefined;
  if (deck.error.code === 'not-a-card') return `"${deck.error.text}" is not a card`;
  const { doubled, missing } = deck.error;
  return doubled.length > 0 ? `it has more than one ${doubled.join(', ')}` : `it lacks ${missing.join(', ')}`;
}

function layoutFault({ columns, stock, waste }: KlondikePosition): string | undefined {
  if (columns.length !== COLUMN_COUNT) return `it has ${columns.length} columns, not ${COLUMN_COUNT}`;
  if (stock.length + waste.length > LARGEST_STOCK) {
    return `the stock and the waste hold more than ${LARGEST_STOCK} cards`;
  }
  for (const [index, { faceDown, faceUp }] of columns.entries()) {
    const column = `column ${index + 1}`;
    if (faceDown.length >= COLUMN_COUNT) return `${column} has ${faceDown.length} face-down cards`;
    if (faceDown.length > 0 && faceUp.length === 0) return `the top card of ${column} is face down`;
    const misfit = faceUp.findIndex((card, place) => place > 0 && !fitsOn(card, faceUp[place - 1]));
    if (misfit >= 0) return `${faceUp[misfit]} cannot lie on ${faceUp[misfit - 1]} in ${column}`;
  }
  return undefined;
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
