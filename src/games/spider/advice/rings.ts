// Why these lines cannot circle. An ending's value is its table's less a toll for its distance, and the line is a
// shortest way to the highest value in reach. One move on, that ending is nearer. It is also still in reach: the
// search widens in whole rings of equal distance, and all that lies nearer than the ending now lay nearer before too.
// So the highest value rises with every move until a card is turned, a suit finished or the columns filled for a row.
import type { BlindTable } from './search/blind-table.ts';
import { Lookahead, type Reach } from './search/lookahead.ts';

export interface Outlook {
  /** Lines to an advance, the best first. */
  readonly lines: Iterable<number[]>;
  /** The way to the tidiest table in reach. It is empty if that is the one at hand. */
  readonly tidying: number[];
  /** Whether there are positions left that the search did not get to. */
  readonly ranOut: boolean;
}

export function* outlookInRings(table: BlindTable, reach: Reach): Generator<void, Outlook> {
  table.reset();
  const lookahead = new Lookahead(table, { inRings: true });
  yield* lookahead.search(reach);
  const endings = lookahead.endings.toSorted((one, other) => other.value - one.value);
  function* lines(): Generator<number[]> {
    for (const ending of endings) yield lookahead.lineTo(ending);
  }
  const tidying = lookahead.tree.lineTo(lookahead.tidiest);
  return { lines: { [Symbol.iterator]: lines }, tidying, ranOut: lookahead.ranOut };
}
