import { fail, ok, type Result } from '../cards/result.ts';
import { EMPTY_LAYOUT } from '../engine/layout.ts';
import { deduced, namedIfNeeded, type NamedStart, startFor, withKnown } from '../engine/stand-ins.ts';
import { wholeDeckOf } from '../games/books.ts';
import { type AnyDealProblem, type DealProblem, isUnderOtherRules } from './deal-problem.ts';
import { decodeText } from './decode.ts';
import { DEAL_TOO_LARGE, LONGEST_DEAL_BYTES } from './limits.ts';
import { plainDeck } from './plain-deck.ts';
import { parseAnyFormat } from './read-format.ts';
import { type AnyReading, type Asked, readerFor, type WrittenStart } from './reader.ts';
import { type DealLine, dealLinesOf } from './sheets/deal-lines.ts';
import { linesOf } from './sheets/row-joiner.ts';
import { parseRow } from './sheets/row.ts';
import { isComment } from './spelling/comments.ts';
import { isBlank } from './spelling/words.ts';
import { looksLikeDeal } from './title-lines.ts';

export { LONGEST_DEAL_BYTES } from './limits.ts';

/** The shortest layout: that of a won position. */
const SHORTEST_DEAL = 'KCKDKHKS..........1'.length;
/** Cards run together. A shorter row holds no deck, and a shorter header no cell for each card. */
const SHORTEST_DECK = 104;

/** Reads one deal or position in any format, which it tells by the content. */
export function parseDeal(input: string | Uint8Array, asked: Asked): Result<NamedStart, AnyDealProblem> {
  if (input.length > LONGEST_DEAL_BYTES) return fail(DEAL_TOO_LARGE);
  const lines = dealLinesOf(typeof input === 'string' ? input : decodeText(input));
  const start = parseDealLines(lines, asked);
  if (start.ok) return start;
  const deals = lines.filter((line) => isWholeDeal(line, asked));
  return deals.length > 1
    ? fail<DealProblem>({ code: 'several-deals', count: deals.length, line: deals[1]!.line })
    : start;
}

/** The same for lines that are already numbered, such as one line of a batch. */
export function parseDealLines(given: readonly DealLine[], asked: Asked): Result<NamedStart, AnyDealProblem> {
  const plain =
    given.length === 1 && !needsHeader(given[0]!)
      ? plainDeck(given[0]!.text, wholeDeckOf(asked.rules))
      : undefined;
  if (plain !== undefined) return ok({ start: { kind: 'deck', deck: plain } });
  const written = parseWritten(given, asked);
  return written.ok ? ok(withStandIns(written.value, asked)) : written;
}

function withStandIns(written: WrittenStart, asked: Asked): NamedStart {
  const { referee } = readerFor(asked);
  const outline = referee.outline(asked.rules);
  if (written.kind === 'position')
    return namedIfNeeded(startFor(referee, written.layout, asked.rules), outline.cards);
  const known = deduced({ ...EMPTY_LAYOUT, stock: written.deck }, outline).stock;
  return namedIfNeeded(withKnown({ ...written, deck: [] }, known, outline.cards), outline.cards);
}

function parseWritten(given: readonly DealLine[], asked: Asked): AnyReading {
  if (given.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_DEAL_BYTES) return fail(DEAL_TOO_LARGE);
  const lines = given.filter(({ text }) => !isBlank(text) && !isComment(text));
  const row = lines.at(-1);
  const isOneRow =
    row !== undefined && mayBeRow(row.text) && !lines.slice(0, -1).some(({ text }) => looksLikeDeal(text));
  if (!isOneRow) return parseAnyFormat(given.flatMap(linesOf), asked);

  const { line, text, header = '' } = row;
  const read = (cell: string): AnyReading => {
    const deck = plainDeck(cell, wholeDeckOf(asked.rules));
    if (deck !== undefined) return ok({ kind: 'deck', deck });
    const above = cell === row.text ? given.slice(0, given.indexOf(row)) : [];
    return parseAnyFormat([...above, ...linesOf({ line, text: cell })], asked);
  };
  const start = parseRow(text, header, asked.rules, read);
  return start.ok || start.error.line !== undefined ? start : fail({ ...start.error, line });
}

function needsHeader({ text, header = '' }: DealLine): boolean {
  return header.length >= SHORTEST_DECK && mayBeRow(text);
}

function mayBeRow(text: string): boolean {
  return /[,;\t|]/u.test(text) && !/^\s*[[{]/u.test(text) && text.length >= SHORTEST_DECK;
}

/** A deal for other rules, or a row in an unclear order, counts too, so that a batch of them is refused line by line. */
export function isWholeDeal(line: DealLine, asked: Asked): boolean {
  if (line.text.length < SHORTEST_DEAL) return false;
  const start = parseDealLines([line], asked);
  if (start.ok) return true;
  const isUnclearRow = line.header !== undefined && start.error.code === 'ambiguous-order';
  return isUnclearRow || start.error.code === 'other-game' || isUnderOtherRules(start.error);
}
