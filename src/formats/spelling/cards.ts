import { fail, ok, type Result } from '../../cards/result.ts';
import type { Known } from '../../engine/layout.ts';
import type { DealProblem } from '../deal-problem.ts';
import { isKnown, type Part, partsOf, readingsOf } from './parts.ts';
import type { Word } from './words.ts';

export interface SpeltCard {
  readonly card: Known;
  readonly line: number;
  /** What stands between it and the card before. */
  readonly gap: string;
  /** Its rank and suit as they are written. */
  readonly text: string;
  /** Where it begins and ends in its line, from 0. */
  readonly offset: number;
  readonly end: number;
  /** Whether a line break parts its rank from its suit. */
  readonly isSplit: boolean;
}

interface Half extends Part {
  readonly word: Word;
  /** The number of parts in its word. */
  readonly partCount: number;
  readonly gap: string;
  readonly offset: number;
}

type Pair = readonly [Half, Half];
type Fault = Extract<DealProblem, { code: 'not-a-card' | 'half-a-card' }>;

/** A longer word is cards run together, and quoting its beginning would not show the fault. */
const LONGEST_WORD = 20;

/** The cards that some words spell, each with its rank and suit in either order, together or apart. */
export function spellCards(words: readonly Word[]): Result<SpeltCard[], DealProblem> {
  const paired = pairWords(words);
  if (!paired.ok) return paired;
  const pairs = paired.value;
  const [isEnglish, isNorwegian] = [/^[cd]$/iu, /^[kr]$/iu].map((letter) =>
    pairs.some((pair) => letter.test(certainSuit(pair)?.text ?? '')),
  );
  const cards: SpeltCard[] = [];
  for (const [first, second] of pairs) {
    const { line } = first.word;
    const text = first.text + second.text;
    const [reading, otherReading] = readingsOf(first, second);
    // K with D is the king of diamonds or kløver dame. The other cards' suit letters tell which.
    if (otherReading !== undefined && isEnglish && isNorwegian)
      return fail({ code: 'ambiguous-card', text, number: cards.length + 1, line });
    const card = otherReading === undefined ? (reading ?? null) : isNorwegian ? 'QC' : 'KD';
    const { gap, offset } = first;
    const end = second.offset + second.text.length;
    cards.push({ card, line, gap, text, offset, end, isSplit: second.word.line !== line });
  }
  return ok(cards);
}

/** HJ is the jack of hearts, or ends one card and begins the next, unless only «Hj» for hjerter makes sense. */
function pairWords(words: readonly Word[]): Result<Pair[], Fault> {
  const pairedWith = (split: (word: string) => Part[]): Result<Pair[], Fault> =>
    pairUp(words.flatMap((word) => halvesOf(word, split(word.text))));
  const asLetters = pairedWith((word) =>
    word
      .replaceAll(/h(?=j(?!erte))/giu, '$& ')
      .split(' ')
      .flatMap((piece) => partsOf(piece)),
  );
  if (asLetters.ok || !words.some(({ text }) => /hj/iu.test(text))) return asLetters;
  const asSuit = pairedWith(partsOf);
  return asSuit.ok || asSuit.error.number > asLetters.error.number ? asSuit : asLetters;
}

function halvesOf(word: Word, parts: readonly Part[]): Half[] {
  // "Rank" begins like a card and "Stock" can be spelt as two, but it is the whole word that is at fault.
  const isPlainWord = parts.length > 2 && /^\p{L}+$/u.test(word.text) && /[^ATJQKCDHS]/iu.test(word.text);
  const isOtherWord = word.text.length <= LONGEST_WORD && (isPlainWord || !parts.every(isKnown));
  const wholeWord: Part = { text: word.text };
  let end = word.offset;
  return (isOtherWord ? [wholeWord] : parts).map(({ text, rank, suit, isUnknown }, index, { length }) => {
    const offset = end;
    end += text.length;
    return { text, rank, suit, isUnknown, word, partCount: length, gap: index === 0 ? word.gap : '', offset };
  });
}

function certainSuit([first, second]: Pair): Half | undefined {
  if (first.isUnknown) return undefined;
  if (first.rank === undefined || second.suit === undefined) return first;
  return second.rank === undefined || first.suit === undefined ? second : undefined;
}

function pairUp(halves: readonly Half[]): Result<Pair[], Fault> {
  const pairs: Pair[] = [];
  for (let at = 0; at < halves.length; at += 2) {
    const [first, second] = [halves[at]!, halves[at + 1]];
    if (second === undefined || !belongTogether(first, second, halves[at + 2]))
      return fail(faultAt(pairs, first, second));
    pairs.push([first, second]);
  }
  return ok(pairs);
}

function belongTogether(first: Half, second: Half, next: Half | undefined): boolean {
  if (readingsOf(first, second).length === 0) return false;
  if (first.word === second.word) return true;
  // In "7 ♣10" and in "7, ♣ 10," the suit is the next card's.
  const partsCards = (gap: string): boolean => /[,;|\t]/u.test(gap);
  const leansOnNext = next !== undefined && partsCards(second.gap) && /^ *$/u.test(next.gap);
  return second.partCount !== 2 && !leansOnNext;
}

function faultAt(pairs: readonly Pair[], first: Half, second: Half | undefined): Fault {
  const number = pairs.length + 1;
  const spoilt = [first, second].find(
    (half) => half && (!isKnown(half) || half.isUnknown === true || half.partCount > 2),
  );
  const blamed = first.partCount > 1 ? first : spoilt;
  if (blamed !== undefined) {
    const { text, line } = blamed.word;
    const quoted = text.length > LONGEST_WORD ? first.text + (second?.text ?? '') : text;
    return { code: 'not-a-card', text: quoted, number, line };
  }
  // One part too few pairs all that follow the other way round, so the fault is where the order last turned.
  const isSuitFirst = (pair: Pair): boolean => certainSuit(pair) === pair[0];
  const apart = pairs.filter((pair) => pair[0].word !== pair[1].word && certainSuit(pair) !== undefined);
  const turned = apart.findLast((pair, at) => at > 0 && isSuitFirst(pair) !== isSuitFirst(apart[at - 1]!));
  const isStillTurned = turned !== undefined && isSuitFirst(turned) !== isSuitFirst(apart[0]!);
  const lone = isStillTurned && second === undefined ? turned : undefined;
  const { text, line } = (lone?.[0] ?? first).word;
  return { code: 'half-a-card', text, number: lone ? pairs.indexOf(lone) + 1 : number, line };
}
