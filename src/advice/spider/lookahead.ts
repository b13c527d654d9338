import { COLUMN_COUNT } from '../../games/spider/position.ts';
import { Board, type Layout } from '../../solver/spider/board.ts';
import { DEAL, rankIn, targetIn } from '../../solver/spider/codes.ts';
import { EMPTY } from '../../solver/spider/columns.ts';
import { Shortlist } from '../../solver/spider/shortlist.ts';
import { branchOf, NO_STATE, ROOT, Tree } from '../../solver/spider/tree.ts';

export const H = {
  hiddenCard: 20,
  offSuit: 24,
  gap: 40,
  blocking: 6,
  firstGap: 24,
  usedColumn: 80,
  kingsColumn: 50,
  unfinishedSet: 40,
  deal: 30,
  host: 4,
  move: 1,
  patience: 5,
};
/** Many candidates turn out to have been reached before. */
const CANDIDATES_PER_STATE = 6;
const SLICE = 512;

interface Ending {
  readonly line: number[];
  readonly cost: number;
}

/** How many ranks have a card to go on. The more there are, the likelier a new card can move. */
function hostRanks({ table, columns }: Board): number {
  let [seen, count] = [0b11, 0];
  for (let place = 0; place < COLUMN_COUNT; place++) {
    const rank = 1 << rankIn(columns.topCard(table[place]!));
    if ((seen & rank) === 0) count++;
    seen |= rank;
  }
  return count;
}

/**
 * A beam search over the cards in sight, for lines that end by turning a card, finishing a suit or dealing a
 * row. It keeps the line with the tidiest end for each first move.
 */
class Lookahead {
  readonly endings = new Map<number, Ending>();
  lowestCost = Infinity;
  candidates: Shortlist;
  readonly #tree: Tree;
  readonly #width: number;
  readonly #hiddenCards: number;
  readonly #setsLeft: number;
  /** By state. */
  readonly #firstMoves = [DEAL];

  constructor(layout: Layout, width: number) {
    const board = new Board(layout, H);
    this.#tree = new Tree(board);
    this.#width = width;
    this.#hiddenCards = board.hiddenCards;
    this.#setsLeft = board.setsLeft;
    this.candidates = new Shortlist(width * CANDIDATES_PER_STATE);
    this.#open(ROOT, 0);
  }

  *deepen(depth: number, onlyFills: boolean): Generator<void, void> {
    const tree = this.#tree;
    const { board } = tree;
    const { candidates } = this;
    this.candidates = new Shortlist(this.#width * CANDIDATES_PER_STATE);
    for (let [opened, tried] = [0, 1]; opened < this.#width && candidates.size > 0; tried++) {
      if (tried % SLICE === 0) yield;
      const branch = candidates.takeCheapest();
      const state = tree.grow(branch);
      if (state === NO_STATE) continue;
      this.#firstMoves[state] = depth === 1 ? branch : this.#firstMoves[Math.floor(branch / 4096)]!;
      if (board.isStranded) continue;
      if (board.hiddenCards < this.#hiddenCards || board.setsLeft < this.#setsLeft) {
        this.#end(state, board.cost + depth * H.move - hostRanks(board) * H.host, []);
      } else {
        this.#open(state, depth, onlyFills);
        opened++;
      }
    }
  }

  #end(state: number, cost: number, last: number[]): void {
    this.lowestCost = Math.min(this.lowestCost, cost);
    const first = this.#firstMoves[state]!;
    if (cost < (this.endings.get(first)?.cost ?? Infinity)) {
      this.endings.set(first, { line: [...this.#tree.lineTo(state), ...last], cost });
    }
  }

  #open(state: number, depth: number, onlyFills = false): void {
    const { board } = this.#tree;
    const { cost } = board;
    this.lowestCost = Math.min(this.lowestCost, cost + H.deal);
    if (board.canDeal) this.#end(state, cost + depth * H.move + H.deal, [DEAL]);
    const listed = board.listShifts(false);
    for (let index = 0; index < listed; index++) {
      const move = board.shifts[index]!;
      if (!onlyFills || board.table[targetIn(move)] === EMPTY)
        this.candidates.offer(branchOf(state, move), cost + board.costOf(move));
    }
  }
}

/** The best line first. */
export function* lookAhead(layout: Layout, width: number): Generator<void, number[][]> {
  const search = new Lookahead(layout, width);
  for (let [depth, idle] = [1, 0]; search.candidates.size > 0 && depth < 60; depth++) {
    const before = search.lowestCost;
    yield* search.deepen(depth, idle >= H.patience);
    idle = search.lowestCost < before && idle < H.patience ? 0 : idle + 1;
  }
  return [...search.endings.values()].toSorted((one, other) => one.cost - other.cost).map(({ line }) => line);
}
