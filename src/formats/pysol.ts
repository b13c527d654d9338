// PySol's layout: "Talon:" and the stock from its top, then a line for each column with face-down cards in <>.
import type { Card } from '../cards/card.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import type { KlondikeLayout } from '../games/klondike/layout.ts';
import { COLUMN_COUNT, DEALT_TO_COLUMNS } from '../games/klondike/position.ts';
import type { DealProblem } from './deal-problem.ts';
import { deckThatDeals } from './fresh-deal.ts';
import { spellCards, type SpeltCard } from './spelling/cards.ts';
import { type TextLine, wordsOf } from './spelling/words.ts';
import { wholeDeck } from './whole-deck.ts';

const TALON = /^[\s,;"]*talon[\s,;"]*(?::|$)/iu;
const TALON_WORD = /^talon$/iu;
const STOCK_SIZE = 52 - DEALT_TO_COLUMNS;

export function isTalonLine(text: string): boolean {
  return TALON.test(text);
}

export function namesTalon(lines: readonly TextLine[]): boolean {
  return lines.some(({ text }) => /\btalon\b/iu.test(text));
}

export function parsePysol(lines: readonly TextLine[]): Result<Card[], DealProblem> {
  const words = wordsOf(lines);
  const label = words.findIndex(({ text }) => TALON_WORD.test(text));
  const spelt = spellCards(words.filter((_, at) => at !== label));
  if (!spelt.ok) return spelt;
  const cards = spelt.value;
  const deck = wholeDeck(cards);
  if (!deck.ok) return deck;

  const talonAt = cards.filter(({ line }) => line < words[label]!.line).length;
  const misplaced = (found: SpeltCard): Result<never, DealProblem> =>
    fail({ code: 'not-pysol', card: found.card, line: found.line });
  if (talonAt !== 0 && talonAt !== DEALT_TO_COLUMNS) return misplaced(cards[talonAt] ?? cards.at(-1)!);
  const dealt = cards.toSpliced(talonAt, STOCK_SIZE);
  const columns = Array.from({ length: COLUMN_COUNT }, (_, at) => dealt.splice(0, at + 1));
  const stray = strayCard(columns, cards);
  if (stray !== undefined) return misplaced(stray);
  const stock = deck.value.slice(talonAt, talonAt + STOCK_SIZE);
  return ok(
    deckThatDeals(
      columns.map((column) => column.map(({ card }) => card)),
      stock,
    )!,
  );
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

export function makePysol({ columns, stock }: KlondikeLayout): string {
  const spelt = columns.map(({ faceDown, faceUp }) => [...faceDown.map((card) => `<${card}>`), ...faceUp]);
  return [['Talon:', ...stock], ...spelt].map((words) => words.join(' ')).join('\n');
}
