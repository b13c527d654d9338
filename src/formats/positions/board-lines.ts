// The lines of a board, which has a pile on each: what each is labelled as, and its cards. It knows nothing of any game.
import { fail, ok, type Result } from '../../cards/result.ts';
import type { DealProblem } from '../deal-problem.ts';
import { spellCards } from '../spelling/cards.ts';
import { holdsOnlyCards, PILE_NAME } from '../spelling/titles.ts';
import { blanked, type TextLine, wordsOf } from '../spelling/words.ts';
import { placed, type PlacedCard } from '../tables/grid.ts';
import { isEmptyPile, type Label, splitLabel } from '../tables/labels.ts';

/** A `number` alone may be that of a column or of a row. */
type BoardLabel = Omit<Label, 'kind'> & { readonly kind: Label['kind'] | 'removed' | 'pass' | 'number' };

export interface LabelledLine extends TextLine {
  readonly label?: BoardLabel;
  /** The label as it is written. `text` has it blanked. */
  readonly name: string;
}

export interface BoardLine extends LabelledLine {
  readonly cards: readonly PlacedCard[];
}

const PASS = /^[\s,;"]*(?:pass|gjennomgang)[\s:,;"]+(\d{1,6})(?: *(?:of|av|\/) *(\d{1,6}))?[\s,;"]*$/iu;
const REMOVED = /^[\s,;"]*(?:removed|completed|fjernet|tatt bort) *:/iu;
const NUMBER = /^[\s"]*(\d{1,2})[:.)](?=[\s,;"]|$)/u;
const EMPTY_PLACE = /(^|[\s,;|:"])(?:--?|__?|\.\.|[–—])(?![^\s,;|"])/gu;
const EMPTY_FOUNDATION = /(^|\W)[CDHS♣♦♥♠]-0\b/giu;

export function labelled({ line, text }: TextLine): LabelledLine {
  const pass = PASS.exec(text);
  if (pass !== null) return { line, text: '', name: text, label: { kind: 'pass', number: Number(pass[1]) } };
  const [removed, number] = [REMOVED.exec(text), NUMBER.exec(text)];
  const own = removed ?? number;
  if (own !== null) {
    const label: BoardLabel = number ? { kind: 'number', number: Number(number[1]) } : { kind: 'removed' };
    return { line, text: blanked(text, own[0].length), name: own[0], label };
  }
  const split = splitLabel(text);
  if (split === undefined) return { line, text, name: '' };
  const end = text.split('').findLastIndex((sign, at) => sign !== split.rest[at]) + 1;
  return { line, text: split.rest, name: text.slice(0, end), label: split.label };
}

/** The 3 of "Pass: 2 of 3". */
export function passesIn(text: string): number | undefined {
  const passes = PASS.exec(text)?.[2];
  return passes === undefined ? undefined : Number(passes);
}

/** A line's cards with `undefined` for each dash that stands for an empty cell, or for a card that has gone. */
export function placesOn({ text, cards }: BoardLine): (PlacedCard | undefined)[] {
  const dashes = [...text.matchAll(EMPTY_PLACE)].map(({ index, 1: gap }) => ({
    offset: index + gap!.length,
    held: undefined,
  }));
  return [...dashes, ...cards.map((held) => ({ offset: held.offset, held }))]
    .toSorted((one, other) => one.offset - other.offset)
    .map(({ held }) => held);
}

export function hasEmptyPlace({ text }: TextLine): boolean {
  return text.search(EMPTY_PLACE) >= 0;
}

/** The first `titleCount` lines are titles, unless they have a label. */
export function spellBoard(
  given: readonly LabelledLine[],
  titleCount: number,
): Result<BoardLine[], DealProblem> {
  const isTitle = (line: LabelledLine, at: number): boolean =>
    at < titleCount &&
    (line.label?.kind === 'number' ? !isEmptyPile(line.text) : !line.label && !isOnlyDashes(line));
  // A pile that passed for a title would be taken to have left the game.
  const unread = given.filter(isTitle).find(({ text }) => isUnreadPile(text));
  if (unread !== undefined) return fail({ code: 'unread-pile', text: unread.text.trim(), line: unread.line });
  const lines = given.filter((line, at) => !isTitle(line, at));
  const texts = lines.map(({ line, text, label }) => {
    const rest = text.replaceAll(EMPTY_FOUNDATION, '$1   ');
    return { line, text: label && isEmptyPile(rest) ? '' : rest };
  });
  const spelt = spellCards(wordsOf(texts));
  if (!spelt.ok) return spelt;
  const cards = placed(spelt.value, texts);
  return ok(lines.map((line) => ({ ...line, cards: cards.filter((card) => card.line === line.line) })));
}

function isOnlyDashes(line: TextLine): boolean {
  return hasEmptyPlace(line) && isEmptyPile(line.text);
}

function isUnreadPile(text: string): boolean {
  const [name = '', rest] = text.split(':');
  return rest !== undefined && (holdsOnlyCards(rest) || (PILE_NAME.test(name) && !isEmptyPile(rest)));
}
