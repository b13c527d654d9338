import { fail, ok, type Result } from '../../cards/result.ts';
import type { DealProblem } from '../deal-problem.ts';
import type { Row } from './grid.ts';

/** Numbered piles may be given in any order, but each number once. */
export function inNumberOrder(rows: readonly Row[]): Result<readonly Row[], DealProblem> {
  const ordered = [...rows];
  for (const kinds of [['column'], ['row'], ['stock', 'packet']]) {
    const isNumbered = ({ label }: Row): boolean => label?.number !== undefined && kinds.includes(label.kind);
    const places = rows.flatMap((row, at) => (isNumbered(row) ? [at] : []));
    const numbered = places.map((at) => rows[at]!);
    // A part of the stock may go on over unlabelled lines, which would be left behind.
    const canMove = places.every((place, at) => place === places[0]! + at);
    if (canMove) numbered.sort((one, other) => one.label!.number! - other.label!.number!);
    for (const [at, row] of numbered.entries()) {
      const expected = numbered[0]!.label!.number! + at;
      const { number } = row.label!;
      if (number !== expected)
        return fail({ code: 'list-number', text: String(number), expected, line: row.cards[0]!.line });
      ordered[places[at]!] = row;
    }
  }
  return ok(ordered);
}
