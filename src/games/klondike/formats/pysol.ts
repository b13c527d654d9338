// PySol's layout: "Talon:" and the stock from its top, then a line for each column with face-down cards in <>.
import { fail } from '../../../cards/result.ts';
import { dealOf, type Reading } from '../../../formats/reader.ts';
import { spellCards, type SpeltCard } from '../../../formats/spelling/cards.ts';
import { type TextLine, wordsOf } from '../../../formats/spelling/words.ts';
import { inDealingOrder } from '../../../formats/tables/columns.ts';
import { wholeDeck } from '../../../formats/whole-deck.ts';
import type { FormatProblem } from '../codes.ts';
import { COLUMN_COUNT, DEALT_TO_COLUMNS } from '../position.ts';

const TALON_WORD = /^talon$/iu;
const STOCK_SIZE = 52 - DEALT_TO_COLUMNS;

export function namesTalon(lines: readonly TextLine[]): boolean {
  return lines.some(({ text }) => /\btalon\b/iu.test(text));
}

export function parsePysol(lines: readonly TextLine[]): Reading<FormatProblem> {
  const words = wordsOf(lines);
  const label = words.findIndex(({ text }) => TALON_WORD.test(text));
  const spelt = spellCards(words.filter((_, at) => at !== label));
  if (!spelt.ok) return spelt;
  const cards = spelt.value;
  const deck = wholeDeck(cards);
  if (!deck.ok) return deck;

  const talonAt = cards.filter(({ line }) => line < words[label]!.line).length;
  const misplaced = ({ card, line }: SpeltCard): Reading<FormatProblem> =>
    fail(card ? { code: 'not-pysol', card, line } : { code: 'misplaced-marks', game: 'klondike', line });
  if (talonAt !== 0 && talonAt !== DEALT_TO_COLUMNS) return misplaced(cards[talonAt] ?? cards.at(-1)!);
  const dealt = cards.toSpliced(talonAt, STOCK_SIZE);
  const columns = Array.from({ length: COLUMN_COUNT }, (_, at) => dealt.splice(0, at + 1));
  const stray = strayCard(columns, cards);
  if (stray !== undefined) return misplaced(stray);
  return dealOf(inDealingOrder(columns), cards.slice(talonAt, talonAt + STOCK_SIZE));
}

/** The brackets show where the columns end, however the lines are wrapped. Without them, the lines must. */
function strayCard(columns: readonly SpeltCard[][], all: readonly SpeltCard[]): SpeltCard | undefined {
  const isFaceDown = ({ gap }: SpeltCard): boolean => gap.includes('<');
  const startsLine = (card: SpeltCard): boolean => card === all[0] || card.gap.includes('\n');
  const hasBrackets = columns.flat().some(isFaceDown);
  return columns.flatMap((column) =>
    column.filter((card, at) =>
      hasBrackets ? isFaceDown(card) !== at < column.length - 1 : startsLine(card) !== (at === 0),
    ),
  )[0];
}
