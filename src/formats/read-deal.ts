import { type Card, ORDERED_DECK } from '../cards/card.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import type { KlondikeRules } from '../games/klondike/rules.ts';
import type { Start } from '../games/line.ts';
import { bookOf, type Rules, wholeDeckOf } from '../games/registry.ts';
import { parseCardList, plainDeck } from './card-list.ts';
import type { DealProblem } from './deal-problem.ts';
import { decodeText } from './decode.ts';
import { digitLines, looksLikeDigits, parseDigits } from './digits.ts';
import { startOf } from './fresh-deal.ts';
import { looksLikeLayoutText, parseLayoutText } from './layout-text.ts';
import { DEAL_TOO_LARGE, LONGEST_DEAL_BYTES } from './limits.ts';
import { isTalonLine, namesTalon, parsePysol } from './pysol.ts';
import { looksLikeJson, parseSolvitaire } from './solvitaire.ts';
import { holdsCard, isHalfACard, looksLikeCards } from './spelling/titles.ts';
import { isBlank, type TextLine, tidied } from './spelling/words.ts';

export type { DealProblem } from './deal-problem.ts';
export { LONGEST_DEAL_BYTES } from './limits.ts';

/** The word for a won position. */
const SHORTEST_DEAL = 'KCKDKHKS..........1'.length;

/** Reads one deal or position in any format, which it tells by the content. */
export function parseDeal(input: string | Uint8Array, rules: Rules): Result<Start, DealProblem> {
  if (input.length > LONGEST_DEAL_BYTES) return fail(DEAL_TOO_LARGE);
  const texts = (typeof input === 'string' ? input : decodeText(input)).split(/\r\n?|\n/u);
  const lines = texts.map((text, index) => ({ line: index + 1, text }));
  const start = parseDealLines(lines, rules);
  if (start.ok) return start;
  const deals = lines.filter((line) => isWholeDeal(line, rules));
  return deals.length > 1
    ? fail({ code: 'several-deals', count: deals.length, line: deals[1]!.line })
    : start;
}

/** The same for lines that are already numbered, such as one line of a batch. */
export function parseDealLines(given: readonly TextLine[], rules: Rules): Result<Start, DealProblem> {
  const plain =
    given.length === 1 && wholeDeckOf(rules) === ORDERED_DECK ? plainDeck(given[0]!.text) : undefined;
  if (plain !== undefined) return ok({ kind: 'deck', deck: plain });

  if (given.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_DEAL_BYTES) return fail(DEAL_TOO_LARGE);
  const lines = given
    .map(({ line, text }) => ({ line, text: tidied(text) }))
    .filter(({ text }) => !isBlank(text));
  const first = lines.findIndex(({ text }) => beginsDeal(text));
  const body = lines.slice(titleLength(lines, first));
  if (body.length === 0) return fail({ code: 'no-deal' });
  // The other formats all describe Klondike's table.
  if (!bookOf(rules).takesLayouts) return dealt(parseCardList(body, wholeDeckOf(rules)));
  const { line, text } = body[0]!;
  if (looksLikeJson(text)) return parseSolvitaire(body, rules as KlondikeRules);
  if (body.length === 1 && looksLikeLayoutText(text)) {
    const layout = parseLayoutText(text.trim(), rules as KlondikeRules);
    return layout.ok ? ok(startOf(layout.value)) : fail({ ...layout.error, line });
  }
  const digits = digitLines(lines);
  const isAboveDigits = first >= 0 && line < (digits?.[0]!.line ?? 0);
  if (digits !== undefined && !isAboveDigits) return dealt(parseDigits(digits));
  return dealt(namesTalon(body) ? parsePysol(body) : parseCardList(body));
}

export function isWholeDeal(line: TextLine, rules: Rules): boolean {
  return line.text.length >= SHORTEST_DEAL && parseDealLines([line], rules).ok;
}

/** Whether a line is an attempt at a deal, or at the start of one, and so no title. */
export function looksLikeDeal(text: string): boolean {
  return beginsDeal(tidied(text));
}

/** `first` is the first line that looks like a deal, or -1. */
function titleLength(lines: readonly TextLine[], first: number): number {
  // Ranks and suits may have a line each. A single one may just as well be a title.
  const above = first < 0 ? lines : lines.slice(0, first);
  const halves = above.findIndex(
    ({ text }, at) => isHalfACard(text) && isHalfACard(above[at + 1]?.text ?? ''),
  );
  if (halves >= 0) return halves;
  // With no cards anywhere, nothing counts as a title, so that the first line's fault is reported.
  return first >= 0
    ? first
    : Math.max(
        0,
        lines.findIndex(({ text }) => holdsCard(text)),
      );
}

function beginsDeal(text: string): boolean {
  const tests = [looksLikeJson, isTalonLine, looksLikeLayoutText, looksLikeDigits, looksLikeCards];
  return tests.some((test) => test(text));
}

function dealt(deck: Result<Card[], DealProblem>): Result<Start, DealProblem> {
  return deck.ok ? ok({ kind: 'deck', deck: deck.value }) : deck;
}
