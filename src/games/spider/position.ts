import { type Card, rankOf, suitOf } from '../../cards/card.ts';
import { Random } from '../../cards/random.ts';
import { checkDealNumber, shuffled } from '../../cards/shuffle.ts';
import { keysOf } from '../../engine/stand-ins.ts';
import { COLUMN_COUNT, FIRST_LONG_COLUMNS, SETS, spiderCards, type SpiderRules } from './rules.ts';

export { COLUMN_COUNT };
export const SET_SIZE = 13;
const IN_FULL_ROWS = 50;
const DEALT_TO_COLUMNS = 54;
const FIRST_SCORE = 500;

/** A card and which of its copies it is, such as `8H2`. The rules go by the card alone. */
export type Piece = `${Card}${number}`;

/** Both lists run from the bottom of the column up. */
export interface SpiderColumn {
  readonly faceDown: readonly Piece[];
  readonly faceUp: readonly Piece[];
}

export interface SpiderPosition {
  readonly rules: SpiderRules;
  readonly columns: readonly SpiderColumn[];
  /** The next ten go to columns 1 to 10. */
  readonly stock: readonly Piece[];
  /** The finished sets, each from its ace up. */
  readonly finished: readonly Piece[];
  readonly score: number;
}

export function cardIn(piece: Piece | Card): Card {
  return piece.slice(0, 2) as Card;
}

export function numberedDeck(dealNumber: number, rules: SpiderRules): Card[] {
  checkDealNumber(dealNumber);
  return shuffled(spiderCards(rules), new Random(dealNumber));
}

/** Row by row across the columns, the last row to the long ones, and then the stock. */
export function deal(
  deck: readonly Card[],
  rules: SpiderRules,
  longColumns: readonly number[] = FIRST_LONG_COLUMNS,
): SpiderPosition {
  const pieces = keysOf(deck, spiderCards(rules)) as Piece[];
  const columns = Array.from({ length: COLUMN_COUNT }, (_, column) => {
    const dealt = pieces.filter((_piece, place) =>
      place < IN_FULL_ROWS
        ? place % COLUMN_COUNT === column
        : longColumns[place - IN_FULL_ROWS] === column + 1,
    );
    return { faceDown: dealt.slice(0, -1), faceUp: dealt.slice(-1) };
  });
  return {
    rules,
    columns,
    stock: pieces.slice(DEALT_TO_COLUMNS),
    finished: [],
    score: firstScore(rules),
  };
}

export function firstScore({ scoring }: SpiderRules): number {
  return scoring === 'none' ? 0 : FIRST_SCORE;
}

export function isWon({ finished }: SpiderPosition): boolean {
  return finished.length === SETS * SET_SIZE;
}

/** Where the run in one suit at the end of these cards begins. Only that run can move. */
export function runStart(faceUp: readonly (Piece | Card)[]): number {
  let start = Math.max(0, faceUp.length - 1);
  for (; start > 0; start--) {
    const [card, host] = [faceUp[start] as Card, faceUp[start - 1] as Card];
    if (suitOf(card) !== suitOf(host) || rankOf(card) !== rankOf(host) - 1) break;
  }
  return start;
}

/** What a player with a perfect memory knows. It has no copy numbers, which would tell of the cards still hidden. */
export interface SpiderView {
  readonly rules: SpiderRules;
  readonly columns: readonly { readonly faceDown: number; readonly faceUp: readonly Card[] }[];
  readonly stock: number;
  readonly finished: readonly Card[];
}

export function viewOf({ rules, columns, stock, finished }: SpiderPosition): SpiderView {
  const seen = columns.map(({ faceDown, faceUp }) => ({
    faceDown: faceDown.length,
    faceUp: faceUp.map(cardIn),
  }));
  return { rules, columns: seen, stock: stock.length, finished: finished.map(cardIn) };
}
