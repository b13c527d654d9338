// What people and programs write before a pile's cards, or above them.
import { countCards, holdsOnlyCards } from '../spelling/titles.ts';
import { blanked } from '../spelling/words.ts';

/** A `packet` may be the stock or a part of it, but may just as well name the whole deal. */
export type LabelKind = keyof typeof NAMES;

export interface Label {
  readonly kind: LabelKind;
  readonly number?: number;
  /** The label says that the pile is listed from the card that comes last. */
  readonly isReversed?: boolean;
}

export interface Labelled {
  readonly label: Label;
  /** The line with its label blanked. */
  readonly rest: string;
}

const NUMBER = String.raw`[ _#.-]{0,3}\d{1,2}(?![\p{L}\d♣♦♥♠])`;
const ORDINAL = String.raw`\d{1,2}(?:\.|st|nd|rd|th) ?`;
const NAMES = {
  column: String.raw`(?:(?:tableau[ _]?)?(?:column|col|pile)|tableau|stack|cascade|kolonne|kol|bunke|(?:bygge)?stabel|[ckpt](?=\d+:\s))${NUMBER}|${ORDINAL}(?:column|pile|kolonne|bunke)|(?:column|col|pile|kolonne) (?<letter>[A-J])(?=\s*:)|(?<bare>[A-J])(?=[:)] +\w\w)`,
  row: String.raw`(?:row|rad|rekke|level|r(?=\d+:\s))${NUMBER}|${ORDINAL}(?:row|rad|rekke)`,
  stock: String.raw`(?:stock(?: ?pile)?|talong?(?:en)?|draw[ _]?pile|(?:trekk)?bunken?)(?:(?: deal| row)?${NUMBER}(?=\s*:))?`,
  packet: String.raw`(?:deck|deal|draw|hand|reserve|remaining|rest(?:en)?|(?:kort)?stokk(?:en)?|utdeling)(?:${NUMBER}(?=\s*:))?`,
  tableau: 'tableau(?: piles)?|tablå|columns|cascades|piles|kolonner|rows|rader|pyramid(?:en?)?',
  cells: String.raw`(?:free[ _]?)?cells|free ?cell(?=:\s*\S)|fc|friplass(?:er|ene)?`,
  home: String.raw`foundations?|founds|home(?=\s*:)|grunnbunke(?:r|ne)?`,
  waste: 'waste(?: ?pile)?|discards?|avleggsbunken?|kastehaug(?:en)?',
};
const PATTERNS = Object.entries(NAMES).map(
  ([kind, name]) =>
    [kind as LabelKind, new RegExp(String.raw`^[\s,;|"*•-]{0,80}(?:${name})(?![\p{L}\d?])`, 'iu')] as const,
);

const COUNT = String.raw`\d+ (?:cards?|kort)`;
const FORWARDS = String.raw`(?:top|next)(?: card)? first|face[ -]down|top to bottom|from the top|(?:øverste|neste)(?: kort)? først`;
const BACKWARDS = String.raw`(?:top|next)(?: card)? last|bottom(?: card)? first|bottom to top|from the bottom|nederste(?: kort)? først|(?:øverste|neste)(?: kort)? sist`;
const SIZE_REMARK = new RegExp(String.raw`^[\s:,(]*${COUNT}\)?|^\s*\(\d+\)`, 'iu');
/** Only a stock has one top. A column's may be the card in play or the one highest on the page. */
const ORDER_REMARK = new RegExp(String.raw`^[\s,(]*(?:${FORWARDS}|(?<backwards>${BACKWARDS}))\)?`, 'iu');
const EMPTY_MARK = /\b[CDHS]-0\b|\b(?:0|empty|none|tom(?:me)?|ingen)\b|[♣♦♥♠]|[^\p{L}\d?]/giu;
const CELL_COUNT = 4;

export function splitLabel(text: string): Labelled | undefined {
  // fc-solve may begin each column with a colon.
  if (/^\s*:[^:]*$/u.test(text)) return { label: { kind: 'column' }, rest: text };
  for (const [kind, pattern] of PATTERNS) {
    const name = pattern.exec(text);
    if (name === null) continue;
    let length = name[0].length;
    length += SIZE_REMARK.exec(text.slice(length))?.[0].length ?? 0;
    const order = kind === 'stock' || kind === 'packet' ? ORDER_REMARK.exec(text.slice(length)) : null;
    const rest = blanked(text, length + (order?.[0].length ?? 0));
    const number = numberIn(name);
    const label = { kind, number, isReversed: order?.groups?.backwards !== undefined };
    if (canFollow(kind, rest)) return { label, rest };
  }
  return undefined;
}

function numberIn(name: RegExpExecArray): number | undefined {
  const letter = name.groups?.letter ?? name.groups?.bare;
  return letter ? 'ABCDEFGHIJ'.indexOf(letter.toUpperCase()) + 1 : /\d+/u.exec(name[0])?.map(Number)[0];
}

/** These piles are empty in a fresh deal. */
export function isFilledByPlay({ kind }: Label): boolean {
  return kind === 'cells' || kind === 'home' || kind === 'waste';
}

export function isEmptyPile(rest: string): boolean {
  return rest.replaceAll(EMPTY_MARK, '') === '';
}

/** Tells a label from a title that begins with the same word. */
function canFollow(kind: LabelKind, rest: string): boolean {
  if (isEmptyPile(rest)) return true;
  const cards = countCards(rest);
  if (kind === 'home') return cards > 0;
  if (kind === 'cells') return cards <= CELL_COUNT && holdsOnlyCards(rest);
  // A remark that is not understood may be about the order, so it must not pass for a title.
  const isRemark = kind === 'stock' && /^\s*\(|:[\s,;"]*$/u.test(rest);
  return isRemark || holdsOnlyCards(rest) || cards > 2;
}
