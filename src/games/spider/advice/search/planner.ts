import type { Snapshot } from '../../solver/board.ts';
import { ROOT } from '../../solver/tree.ts';
import type { BlindTable } from './blind-table.ts';
import { type Ending, Lookahead, type Reach } from './lookahead.ts';

const MOST_SEARCHES = 9;
const KINDS_PER_SEARCH = 16;

/** A line to an advance, with the table as it was judged. */
export interface Candidate extends Omit<Ending, 'state'> {
  readonly line: readonly number[];
  readonly end: Snapshot;
}

/**
 * Looks ahead, goes to just before the best ending, and looks again, for as long as that finds a better one. Gains
 * in different columns then add up, where one search would have to try every mix of them.
 */
export class Planner {
  readonly lookahead: Lookahead;
  readonly #table: BlindTable;

  constructor(table: BlindTable) {
    this.lookahead = new Lookahead(table);
    this.#table = table;
  }

  /** The best ending, which belongs to the lookahead's last search. `onSearch` gets the line to where each began. */
  *best(reach: Reach, onSearch?: (before: readonly number[]) => void): Generator<void, Ending | undefined> {
    const { lookahead } = this;
    const { tree } = lookahead;
    const before: number[] = [];
    for (let searches = 1; ; searches++) {
      yield* lookahead.search(reach, before.length);
      onSearch?.(before);
      const { best } = lookahead;
      if (best === undefined || !lookahead.ranOut || searches === MOST_SEARCHES) return best;
      const next = best.deals ? best.state : tree.parentOf(best.state);
      if (next === ROOT) return best;
      before.push(...tree.lineTo(next));
      tree.load(next);
    }
  }

  /** The best ending of each kind, the best first. */
  *candidates(reach: Reach): Generator<void, Candidate[]> {
    const { lookahead } = this;
    const { board, judge } = this.#table;
    const byKind = new Map<number, Candidate>();
    yield* this.best(reach, (before) => {
      const met = new Set<number>();
      for (const ending of lookahead.endings.toSorted((one, other) => other.value - one.value)) {
        lookahead.tree.load(ending.state);
        const kind = 2 * judge.commitments() + Number(ending.deals);
        if (met.has(kind)) continue;
        if (met.add(kind).size > KINDS_PER_SEARCH) break;
        if (ending.value <= (byKind.get(kind)?.value ?? -Infinity)) continue;
        const line = [...before, ...lookahead.lineTo(ending)];
        byKind.set(kind, { ...ending, line, end: board.snapshot() });
      }
    });
    return [...byKind.values()].toSorted((one, other) => other.value - one.value);
  }
}
