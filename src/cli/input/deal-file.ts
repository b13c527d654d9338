import { setTimeout } from 'node:timers/promises';
import { InputError } from '../errors.ts';
import { looksLikeCards, parseDeckLine } from './deck-line.ts';
import { type Line, splitLines } from './lines.ts';
import { isRegularFile, nameOf, readText } from './text.ts';

export type DealFile =
  | { readonly kind: 'one'; readonly deal: Line; readonly isJoined: boolean }
  | {
      readonly kind: 'batch';
      readonly groups: AsyncIterable<Line[]>;
      /** A pipe gave one deal and closed. It still prints as a batch, since that must not depend on timing. */
      readonly isKnownToHoldOne: boolean;
    };

/** One deal has at most 52 lines. A file that goes on for this long without a whole deal is a bad batch. */
const MOST_LINES_HELD = 1000;
/** Less than it takes to start a thread. */
const MS_TO_WAIT_FOR_END = 10;

/**
 * A file in which any line is a whole deal is a batch, and otherwise it is one deal. This reads only as far as
 * it must to tell which, so that a deal typed or piped in is answered before the next is given.
 */
export async function openDealFile(file: string): Promise<DealFile> {
  const groups = splitLines(readText(file));
  const held: Line[] = [];
  const canReadAhead = isRegularFile(file);
  let isBatch = false;
  for (let group = await groups.next(); !group.done; group = await groups.next()) {
    for (const line of group.value) held.push(line);
    isBatch ||= held.length > MOST_LINES_HELD || group.value.some(isWholeDeal);
    if (!isBatch) continue;
    const first = withoutTitle(held);
    if (first.length > 1 || !canReadAhead) return batchOf(first, groups);
  }
  if (held.length === 0) throw new InputError(`There is no deal in ${nameOf(file)}.`);
  const lines = withoutTitle(held);
  return { kind: 'one', deal: joined(lines), isJoined: lines.length > 1 };
}

/** The number of answers that a batch will give, if the file can be read ahead. */
export async function countDeals(file: string): Promise<number | undefined> {
  if (!isRegularFile(file)) return undefined;
  const opened = await openDealFile(file);
  if (opened.kind === 'one') return 1;
  let count = 0;
  for await (const group of opened.groups) count += group.length;
  return count;
}

function isWholeDeal(line: Line): boolean {
  return 'text' in line && parseDeckLine(line.text).ok;
}

/** With no cards anywhere, nothing counts as a title, so that the first line's fault is reported. */
function withoutTitle(lines: Line[]): Line[] {
  const firstDeal = lines.findIndex((line) => !('text' in line) || looksLikeCards(line.text));
  return lines.slice(Math.max(0, firstDeal));
}

function joined(lines: Line[]): Line {
  const text = lines.map((line) => ('text' in line ? line.text : '')).join(' ');
  return lines.find((line) => 'error' in line) ?? { line: lines[0]!.line, text };
}

async function batchOf(first: Line[], rest: AsyncGenerator<Line[], void>): Promise<DealFile> {
  const second = rest.next();
  const isAtEnd = second.then(
    ({ done }) => done === true,
    () => false,
  );
  const isKnownToHoldOne =
    first.length === 1 &&
    (await Promise.race([isAtEnd, setTimeout(MS_TO_WAIT_FOR_END, false, { ref: false })]));
  async function* groups(): AsyncGenerator<Line[], void> {
    yield first;
    const { done, value } = await second;
    if (done) return;
    yield value;
    yield* rest;
  }
  return { kind: 'batch', groups: groups(), isKnownToHoldOne };
}
