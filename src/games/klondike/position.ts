import { type Card, rankOf, type Suit, suitOf } from '../../cards/card.ts';
import { countHome } from '../../engine/building.ts';
import { type KlondikeRules, passLimit } from './rules.ts';

export const COLUMN_COUNT = 7;
export const DEALT_TO_COLUMNS = 28;
export const VEGAS_STAKE = 52;

/** Both lists run from the bottom of the column up. */
export interface Column {
  readonly faceDown: readonly Card[];
  readonly faceUp: readonly Card[];
}

export interface KlondikePosition {
  readonly rules: KlondikeRules;
  readonly columns: readonly Column[];
  /** The rank on top of each foundation; 0 when it is empty. */
  readonly foundations: Readonly<Record<Suit, number>>;
  /** The next card to be turned comes first. */
  readonly stock: readonly Card[];
  /** The card in play comes last. */
  readonly waste: readonly Card[];
  /** The pass through the stock that is under way, from 1. */
  readonly pass: number;
  /** The score without time. */
  readonly score: number;
  /** The most cards that this line of play has had on the foundations, which "stuck" is measured against. */
  readonly mostHome: number;
}

export type Place =
  | { readonly pile: 'stock' | 'waste' | 'foundation' | 'face-down' }
  | { readonly pile: 'column'; readonly column: number; readonly index: number };

export function deal(deck: readonly Card[], rules: KlondikeRules): KlondikePosition {
  const dealt = Array.from({ length: COLUMN_COUNT }, (): Card[] => []);
  let next = 0;
  for (let row = 0; row < COLUMN_COUNT; row++) {
    for (let column = row; column < COLUMN_COUNT; column++) dealt[column]!.push(deck[next++]!);
  }
  return {
    rules,
    columns: dealt.map((cards) => ({ faceDown: cards.slice(0, -1), faceUp: cards.slice(-1) })),
    foundations: { C: 0, D: 0, H: 0, S: 0 },
    stock: deck.slice(DEALT_TO_COLUMNS),
    waste: [],
    pass: 1,
    score: rules.scoring === 'vegas' ? -VEGAS_STAKE : 0,
    mostHome: 0,
  };
}

export function hiddenCards({ columns }: KlondikePosition): number {
  return columns.reduce((sum, { faceDown }) => sum + faceDown.length, 0);
}

export function placeOf(position: KlondikePosition, card: Card): Place {
  if (rankOf(card) <= position.foundations[suitOf(card)]) return { pile: 'foundation' };
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const index = position.columns[column]!.faceUp.indexOf(card);
    if (index >= 0) return { pile: 'column', column, index };
  }
  if (position.waste.includes(card)) return { pile: 'waste' };
  return { pile: position.stock.includes(card) ? 'stock' : 'face-down' };
}

export function cardsHome({ foundations }: Pick<KlondikePosition, 'foundations'>): number {
  return countHome(foundations);
}

export function isWon(position: KlondikePosition): boolean {
  return cardsHome(position) === 52;
}

/** How many more times the waste may be turned over. */
export function passesLeft(position: Pick<KlondikePosition, 'rules' | 'pass'>): number {
  return passLimit(position.rules) - position.pass;
}

export function hasSeenStock(position: KlondikePosition): boolean {
  return position.rules.openCards || position.pass > 1 || position.stock.length === 0;
}
