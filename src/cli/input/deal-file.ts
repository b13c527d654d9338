import { setTimeout } from 'node:timers/promises';
import type { Rules } from '../../engine/position.ts';
import { isWholeDeal } from '../../formats/read-deal.ts';
import { isComment } from '../../formats/spelling/comments.ts';
import { looksLikeDeal } from '../../formats/title-lines.ts';
import { InputError } from '../errors.ts';
import { grouped } from '../figures.ts';
import { askedFor } from '../readers.ts';
import { type Line, splitLines } from './lines.ts';
import { rowsOf } from './rows.ts';
import { isRegularFile, nameOf, readText } from './text.ts';

export type DealFile =
  | { readonly kind: 'one'; readonly lines: readonly Line[] }
  | {
      readonly kind: 'batch';
      readonly groups: AsyncIterable<Line[]>;
      /** A pipe gave one deal and closed. It still prints as a batch, since that must not depend on timing. */
      readonly isKnownToHoldOne: boolean;
    };

/** A file that goes on for this long without a whole deal on a line is neither one deal nor a batch. */
const MOST_LINES_HELD = 5000;
const MOST_CHARACTERS_HELD = 4_000_000;
/** Less than it takes to start a thread. */
const MS_TO_WAIT_FOR_END = 10;

/**
 * A file in which any line is a whole deal is a batch, and otherwise it is one deal. This reads only as far as
 * it must to tell which, so that a deal typed or piped in is answered before the next is given.
 */
export async function openDealFile(file: string, rules: Rules): Promise<DealFile> {
  let isBatch = false;
  async function* limitedText(): AsyncGenerator<string, void> {
    let characters = 0;
    for await (const piece of readText(file)) {
      if (!isBatch && characters > MOST_CHARACTERS_HELD)
        throw tooLong(file, MOST_CHARACTERS_HELD, 'characters');
      characters += piece.length;
      yield piece;
    }
  }
  const groups = rowsOf(splitLines(limitedText()));
  const held: Line[] = [];
  const canReadAhead = isRegularFile(file);
  const isWhole = (line: Line): boolean => 'text' in line && isWholeDeal(line, askedFor(rules));
  for (let group = await groups.next(); !group.done; group = await groups.next()) {
    isBatch ||= group.value.slice(0, MOST_LINES_HELD - held.length).some(isWhole);
    for (const line of group.value) held.push(line);
    if (isBatch) {
      const first = withoutTitle(held, isWhole);
      if (first.length > 1 || !canReadAhead) return batchOf(first, withoutComments(groups));
    } else if (held.length > MOST_LINES_HELD) {
      await groups.return();
      throw tooLong(file, MOST_LINES_HELD, 'lines');
    }
  }
  if (!held.some(isNoComment)) throw new InputError(`There is no deal in ${nameOf(file)}.`);
  return { kind: 'one', lines: isBatch ? withoutTitle(held, isWhole) : held };
}

/** The lines of a file's only deal. */
export async function linesOfOnlyDeal(file: string, rules: Rules): Promise<readonly Line[]> {
  const opened = await openDealFile(file, rules);
  if (opened.kind === 'one') return opened.lines;
  const lines: Line[] = [];
  for await (const group of opened.groups) {
    lines.push(...group.slice(0, 2));
    if (lines.length > 1)
      throw new InputError(
        `Line ${lines[1]!.line}: This command takes one deal, and ${nameOf(file)} holds more.`,
      );
  }
  return lines;
}

/** The number of answers that a batch will give, if the file can be read ahead. */
export async function countDeals(file: string, rules: Rules): Promise<number | undefined> {
  if (!isRegularFile(file)) return undefined;
  const opened = await openDealFile(file, rules);
  if (opened.kind === 'one') return 1;
  let count = 0;
  for await (const group of opened.groups) count += group.length;
  return count;
}

function tooLong(file: string, limit: number, unit: string): InputError {
  return new InputError(
    `No line is a whole deal in the first ${grouped(limit)} ${unit} of ${nameOf(file)}, and that is too long for one deal.`,
  );
}

function withoutTitle(lines: Line[], isWhole: (line: Line) => boolean): Line[] {
  const first = lines.findIndex(
    (line) => !('text' in line) || line.header !== undefined || isWhole(line) || looksLikeDeal(line.text),
  );
  return lines.slice(first).filter(isNoComment);
}

function isNoComment(line: Line): boolean {
  return !('text' in line && isComment(line.text));
}

async function* withoutComments(groups: AsyncIterable<Line[]>): AsyncGenerator<Line[], void> {
  for await (const group of groups) {
    const lines = group.filter(isNoComment);
    if (lines.length > 0) yield lines;
  }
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
