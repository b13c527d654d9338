import { COLUMN_COUNT } from '../position.ts';
import type { Board } from '../solver/board.ts';
import { shiftCode } from '../solver/codes.ts';
import { EMPTY } from '../solver/columns.ts';

/** Moves off one column or more, each into an empty one. */
interface Filling {
  readonly cost: number;
  readonly takings: readonly { readonly from: number; readonly count: number }[];
}

const NOTHING: Filling = { cost: 0, takings: [] };
const IMPOSSIBLE: Filling = { cost: Infinity, takings: [] };

/** Finds the cheapest way to get a card into every empty column, as a row needs, without turning one. */
export class Fillings {
  readonly #board: Board;
  readonly #known = new Map<number, Filling>();

  constructor(board: Board) {
    this.#board = board;
  }

  /** For the position on the board. The cost is infinite if there are too few open cards. */
  cheapest(): { cost: number; moves: number[] } {
    const { table } = this.#board;
    const empty = [...table.keys()].filter((place) => table[place] === EMPTY);
    // The cheapest for each number of moves, off the columns so far.
    const best = [NOTHING, ...empty.map(() => IMPOSSIBLE)];
    for (let from = 0; from < COLUMN_COUNT; from++) {
      for (let moves = empty.length; moves > 0; moves--) {
        for (let own = 1; own <= moves; own++) {
          const [earlier, added] = [best[moves - own]!, this.#off(table[from]!, from, own)];
          const cost = earlier.cost + added.cost;
          if (cost < best[moves]!.cost)
            best[moves] = { cost, takings: [...earlier.takings, ...added.takings] };
        }
      }
    }
    const { cost, takings } = best.at(-1)!;
    return { cost, moves: takings.map(({ from, count }, index) => shiftCode(from, empty[index]!, count)) };
  }

  #off(column: number, from: number, moves: number): Filling {
    if (moves === 0) return NOTHING;
    const key = (column * COLUMN_COUNT + from) * COLUMN_COUNT + moves;
    let best = this.#known.get(key);
    if (best !== undefined) return best;
    best = IMPOSSIBLE;
    const { columns } = this.#board;
    const most = Math.min(columns.run(column), columns.height(column) - columns.hidden(column) - 1);
    for (let count = 1; count <= most; count++) {
      const left = columns.without(column, count);
      const later = this.#off(left, from, moves - 1);
      const laying = columns.layingCost(EMPTY, columns.topCard(column) + count - 1);
      const cost = laying + columns.cost(left) - columns.cost(column) + later.cost;
      if (cost < best.cost) best = { cost, takings: [{ from, count }, ...later.takings] };
    }
    this.#known.set(key, best);
    return best;
  }
}
