// The cards of a text, line by line and with their places. It knows nothing of any game.
import { ok, type Result } from '../../cards/result.ts';
import type { Known } from '../../engine/layout.ts';
import type { DealProblem } from '../deal-problem.ts';
import { spellCards, type SpeltCard } from '../spelling/cards.ts';
import { numberOf, withoutNumbering } from '../spelling/numbering.ts';
import { withoutLabel } from '../spelling/titles.ts';
import { type TextLine, type Word, wordsOf } from '../spelling/words.ts';
import { isColumnHeader } from './header.ts';
import { isEmptyPile, isFilledByPlay, type Label, splitLabel } from './labels.ts';

export interface PlacedCard extends SpeltCard {
  /** How many commas, semicolons, tabs and bars come before it on its line. */
  readonly cell: number;
  /** It is in brackets, or has a star or a tilde. */
  readonly isMarked: boolean;
}

export interface Row {
  /** There is at least one. */
  readonly cards: readonly PlacedCard[];
  readonly label?: Label;
  /** It is no line of its own, so where it stands shows nothing. */
  readonly isGroup?: boolean;
}

export interface Grid {
  /** The one game that the words around the cards name, if they name just one. */
  readonly namedGame?: string;
  readonly cards: readonly PlacedCard[];
  readonly rows: readonly Row[];
  /** The whole text with its titles and comments. */
  readonly text: string;
  /** Every label, also those of empty piles. */
  readonly labels: readonly Label[];
  /** The first line that shows a card in a cell, on a foundation or in the waste. */
  readonly playedLine?: number;
}

interface GridLine extends TextLine {
  readonly label?: Label;
}

const NUMBERED_KINDS = new Set(['column', 'row']);

export const cardsIn = (cards: readonly SpeltCard[]): Known[] => cards.map(({ card }) => card);
export const lengthsOf = (rows: readonly Pick<Row, 'cards'>[]): number[] =>
  rows.map(({ cards }) => cards.length);

export function hasLengths(rows: readonly Row[], lengths: readonly number[]): boolean {
  return lengthsOf(rows).join() === lengths.join();
}

/** `lengths` has the longest first. */
export function hasLengthsInAnyOrder(rows: readonly Row[], lengths: readonly number[]): boolean {
  return hasLengths(
    rows.toSorted((one, other) => other.cards.length - one.cards.length),
    lengths,
  );
}

export function hasLabel(rows: readonly Row[], kind: Label['kind']): boolean {
  return rows.some(({ label }) => label?.kind === kind);
}

export function readGrid(given: readonly TextLine[], text: string): Result<Grid, DealProblem> {
  const all = given.filter((line) => !isColumnHeader(line.text)).map(labelled);
  const isSidePile = ({ label }: GridLine): boolean => label !== undefined && isFilledByPlay(label);
  const lines = all.filter((line) => !isSidePile(line));
  const words = unnumberedWords(lines);
  const spelt = words.ok ? spellCards(words.value) : words;
  if (!spelt.ok) return spelt;
  const cards = placed(spelt.value, lines);
  const rows = rowsOf(cards, lines);
  const labels = all.flatMap(({ label }) => label ?? []);
  const playedLine = all.find((line) => isSidePile(line) && !isEmptyPile(line.text))?.line;
  return ok({ cards, rows, text, labels, playedLine });
}

function labelled({ line, text }: TextLine, at: number): GridLine {
  const split = splitLabel(text);
  if (split !== undefined) return { line, text: split.rest, label: split.label };
  return { line, text: at === 0 ? withoutLabel(text) : text };
}

/** A label ends a numbered list, and a new one may begin beneath it. */
function unnumberedWords(lines: readonly GridLine[]): Result<Word[], DealProblem> {
  const labelledLines = new Set(lines.filter(({ label }) => label).map(({ line }) => line));
  const runs: Word[][] = [[]];
  const words = wordsOf(lines);
  for (const [at, word] of words.entries()) {
    const run = runs.at(-1)!;
    const startsLine = word.line !== words[at - 1]?.line;
    const startsList = (numberOf(word) ?? 2) <= 1 && numberOf(run[0] ?? word) !== 0 && labelledLines.size > 0;
    if (startsLine && (startsList || labelledLines.has(word.line))) runs.push([word]);
    else run.push(word);
  }
  const kept: Word[] = [];
  for (const run of runs) {
    const unnumbered = withoutNumbering(run);
    if (!unnumbered.ok) return unnumbered;
    for (const word of unnumbered.value) kept.push(word);
  }
  return ok(kept);
}

export function placed(cards: readonly SpeltCard[], lines: readonly TextLine[]): PlacedCard[] {
  const texts = new Map(lines.map(({ line, text }) => [line, text]));
  const countIn = (text: string, signs: RegExp): number => text.match(signs)?.length ?? 0;
  let depth = 0;
  let cell = 0;
  return cards.map(({ card, line, gap, text, offset, end, isSplit }, at) => {
    const lineText = texts.get(line)!;
    const followsOnLine = cards[at - 1]?.line === line;
    cell = (followsOnLine ? cell : 0) + countIn(followsOnLine ? gap : lineText.slice(0, offset), /[,;\t|]/gu);
    for (const sign of gap.match(/[<>()[\]]/gu) ?? [])
      depth = Math.max(0, depth + ('<(['.includes(sign) ? 1 : -1));
    const isMarked = depth > 0 || /[*~]/u.test(lineText.charAt(offset - 1) + lineText.charAt(end));
    return { card, line, gap, text, offset, end, isSplit, cell, isMarked };
  });
}

/** A label on a line of its own belongs to the cards beneath. A column or a row takes all until the next label. */
function rowsOf(cards: readonly PlacedCard[], lines: readonly GridLine[]): Row[] {
  const rows: { cards: PlacedCard[]; label?: Label }[] = [];
  let heading: Label | undefined;
  let gathers = false;
  let next = 0;
  for (const { line, label } of lines) {
    const first = next;
    while (cards[next]?.line === line) next++;
    const onLine = cards.slice(first, next);
    if (label !== undefined) {
      // "Deal 1:" under "Stock:" is still the stock.
      heading =
        heading?.kind === 'stock' && label.kind === 'packet' ? { ...heading, number: label.number } : label;
      gathers = onLine.length === 0 && label.number !== undefined && NUMBERED_KINDS.has(label.kind);
    }
    if (onLine.length === 0) continue;
    if (gathers && heading === undefined) rows.at(-1)!.cards.push(...onLine);
    else rows.push({ cards: onLine, label: heading });
    heading = undefined;
  }
  return rows;
}

export function namesAnotherGame({ namedGame }: Grid, game: string): boolean {
  return namedGame !== undefined && namedGame !== game;
}
