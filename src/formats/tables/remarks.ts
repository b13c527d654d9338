// What a title or a header says about the order of the cards. Passing over it would give another deal.
import type { DealProblem } from '../deal-problem.ts';
import type { Grid } from './grid.ts';
import { FEWEST_COLUMNS } from './header.ts';

const BY_COLUMNS =
  /(?:column|pile) by (?:column|pile)|by columns|kolonne for kolonne|kolonnevis|^\W*(?:columns|cascades|kolonner) *:/imu;
const TOP_FIRST =
  /(?:top(?:most)?|face[ -]up|exposed)(?: cards?)? first|(?:øverste?|åpne)(?: kort(?:et|ene)?)? først/iu;
const OF_THE_STOCK = /stock|talon|deck|draw|bunke|stokk/iu;
const ONLY_NUMBERS = /^[\d\s,;|"]+$/u;

export function saysByColumns({ text }: Grid): boolean {
  return BY_COLUMNS.test(text);
}

export function doubtAboutColumns({ text }: Pick<Grid, 'text'>): DealProblem | undefined {
  const lines = text.split('\n');
  if (lines.some((line) => TOP_FIRST.test(line) && !OF_THE_STOCK.test(line)))
    return { code: 'ambiguous-order', doubt: 'top-first-or-last' };
  return lines.map((line) => misnumbered(line)).find((problem) => problem !== undefined);
}

/** A header that has each column's number, but not from left to right. */
function misnumbered(line: string): DealProblem | undefined {
  const numbers = ONLY_NUMBERS.test(line) ? (line.match(/\d+/gu) ?? []).map(Number) : [];
  const isHeader = numbers.length >= FEWEST_COLUMNS && numbers.every((_, at) => numbers.includes(at + 1));
  const at = numbers.findIndex((number, place) => number !== place + 1);
  const isFromTheRight = numbers.every((number, place) => number === numbers.length - place);
  return isHeader && at >= 0 && !isFromTheRight
    ? { code: 'list-number', text: String(numbers[at]), expected: at + 1 }
    : undefined;
}
