import { Network } from '../../../../advice/network/network.ts';
import type { Weights } from '../../../../advice/network/weights.ts';
import { KING } from '../../../../cards/card.ts';
import { countBits } from '../../../../solver/bits.ts';
import { COLUMN_COUNT } from '../../position.ts';
import type { Board } from '../../solver/board.ts';
import { EMPTY } from '../../solver/columns.ts';
import type { Unseen } from '../search/unseen.ts';
import { ColumnFacts, FACT } from './column-facts.ts';
import { headOf, ROW, SLOT } from './layout.ts';

/**
 * Describes the table on a board as small patterns, and asks the network. The trained tables depend on every detail
 * here and in `column-facts.ts`. Neither suits nor the order of the columns are told apart.
 */
export class Judge {
  readonly network: Network;
  readonly #board: Board;
  readonly #unseen: Unseen;
  readonly #facts: ColumnFacts;
  readonly #rows = new Int32Array(SLOT.count);
  /** Where each column's facts are. */
  readonly #places = new Int32Array(COLUMN_COUNT);
  #empties = 0;

  constructor(board: Board, unseen: Unseen, weights: Weights) {
    this.network = new Network(weights);
    this.#board = board;
    this.#unseen = unseen;
    this.#facts = new ColumnFacts(board.columns, this.network);
  }

  /** Leaves the estimates in `network`. `deals` says that a row comes next. */
  judge(deals: boolean): void {
    this.#read();
    this.network.evaluate(this.#rows, headOf(this.#board.rowsLeft, deals));
  }

  /** A hash of the hidden cards and gaps in each column. Only a move for good changes it. */
  commitments(): number {
    const { table } = this.#board;
    let hash = 0;
    for (let place = 0; place < COLUMN_COUNT; place++) {
      const at = this.#facts.find(table[place]!);
      hash = Math.imul(hash + (this.#facts.words[at + FACT.counts]! & 0xffff), 0x9e37_79b1);
    }
    return (hash + this.#board.setsLeft) >> 2;
  }

  /** Every pattern of the table, for training. */
  patterns(): Uint16Array {
    this.#read();
    const patterns: number[] = [];
    for (const column of this.#board.table) this.#facts.listPatterns(column, patterns);
    for (let slot = SLOT.prospects; slot < SLOT.count; slot++)
      if (this.#rows[slot] !== 0) patterns.push(this.#rows[slot]!);
    return new Uint16Array(patterns);
  }

  #read(): void {
    const { table } = this.#board;
    let empties = 0;
    for (let place = 0; place < COLUMN_COUNT; place++) {
      this.#places[place] = this.#facts.find(table[place]!);
      if (table[place] === EMPTY) empties++;
    }
    this.#empties = empties;
    this.#readRanks();
    this.#readSuits();
  }

  /** Which cards there are to build on, and which are waiting for them. */
  #readRanks(): void {
    const { words } = this.#facts;
    const rows = this.#rows;
    const { ofRank, total } = this.#unseen;
    let tops = 0;
    let topsTwice = 0;
    let needed = 0;
    let neededTwice = 0;
    let under = 0;
    let neededNext = 0;
    let counts = 0;
    let awaits = 0;
    for (let place = 0; place < COLUMN_COUNT; place++) {
      const at = this.#places[place]!;
      topsTwice |= tops & words[at + FACT.top]!;
      tops |= words[at + FACT.top]!;
      neededTwice |= needed & words[at + FACT.firstNeed]!;
      needed |= words[at + FACT.firstNeed]!;
      under |= words[at + FACT.under]!;
      neededNext |= words[at + FACT.secondNeed]!;
      counts += words[at + FACT.counts]!;
      if (at !== 0 && words[at + FACT.top] === 0) awaits = 1;
    }
    let welcome = 0;
    for (let host = 2; host <= KING; host++) {
      const isTop = (tops >> host) & 1;
      const supply = isTop + ((topsTwice >> host) & 1);
      const demand = ((needed >> host) & 1) + ((neededTwice >> host) & 1);
      const later = ((under >> host) & 1) * 2 + ((neededNext >> host) & 1);
      const surplus = Math.max(-2, Math.min(2, ofRank[host - 1]! - ofRank[host]!)) + 2;
      const band = host === KING ? 1 : 0;
      rows[SLOT.ranks + host - 2] = ROW.rank + (((band * 3 + supply) * 3 + demand) * 4 + later) * 5 + surplus;
      rows[SLOT.unseen + host - 1] = ROW.unseen + (host - 1) * 9 + ofRank[host]!;
      welcome += isTop * ofRank[host - 1]!;
    }
    const empties = this.#empties;
    const kings = ((needed >> (KING + 1)) + (neededTwice >> (KING + 1))) * 2 + (neededNext >> (KING + 1));
    rows[SLOT.ranks + 12] = ROW.kings + kings * 4 + Math.min(empties, 3);
    rows[SLOT.unseen] = ROW.unseen + ofRank[1]!;
    const welcomeShare = Math.min(11, ((16 * welcome) / (total + 1)) | 0);
    rows[SLOT.totals] = ROW.welcome + (welcomeShare * 3 + Math.min(empties, 2)) * 2 + awaits;
    this.#readProspects(tops);
    this.#readTotals(counts, awaits);
  }

  /** How near each column is to being cleared with the cards that there are to build on. */
  #readProspects(tops: number): void {
    const { words } = this.#facts;
    const rows = this.#rows;
    let clearing = 0;
    let turning = 0;
    for (let place = 0; place < COLUMN_COUNT; place++) {
      const at = this.#places[place]!;
      const first = words[at + FACT.prospect]!;
      const hosts = tops & ~words[at + FACT.top]!;
      const lacking = Math.min(countBits(words[at + FACT.needs]! & ~hosts), 3);
      const canMove = words[at + FACT.firstNeed]! & hosts ? 1 : 0;
      rows[SLOT.columns + place] = words[at + FACT.row]!;
      const spaces = Math.min(countBits(words[at + FACT.waits]! & ~hosts), 2);
      rows[SLOT.prospects + place] = first === 0 ? 0 : first + spaces * 8 + lacking * 2 + canMove;
      if (first === 0 || lacking > 0 || spaces > this.#empties) continue;
      if (words[at + FACT.counts]! & 255) turning++;
      else clearing++;
    }
    rows[SLOT.totals + 1] =
      ROW.openings + (Math.min(clearing, 3) * 4 + Math.min(turning, 3)) * 4 + Math.min(this.#empties, 3);
  }

  #readTotals(counts: number, awaits: number): void {
    const rows = this.#rows;
    const { rowsLeft, setsLeft } = this.#board;
    rows[SLOT.totals + 2] = ROW.hidden + rowsLeft * 23 + Math.min(((counts & 255) + 1) >> 1, 22);
    rows[SLOT.totals + 3] = ROW.empties + (rowsLeft * 5 + Math.min(this.#empties, 4)) * 2 + awaits;
    rows[SLOT.totals + 4] = ROW.sets + rowsLeft * 9 + setsLeft;
    rows[SLOT.totals + 5] = ROW.gaps + rowsLeft * 24 + Math.min((((counts >> 8) & 255) + 1) >> 1, 23);
    rows[SLOT.totals + 6] = ROW.offSuit + rowsLeft * 20 + Math.min(((counts >> 16) + 1) >> 1, 19);
  }

  /** How near each suit is to a whole set. */
  #readSuits(): void {
    const { words } = this.#facts;
    const rows = this.#rows;
    let joins = 0;
    for (let half = 0; half < 2; half++) {
      let open = 0;
      let near = 0;
      let fairlyNear = 0;
      let linked = 0;
      let heads = 0;
      let tails = 0;
      for (let place = 0; place < COLUMN_COUNT; place++) {
        const at = this.#places[place]! + half;
        open |= words[at + FACT.open]!;
        near |= words[at + FACT.near]!;
        fairlyNear |= words[at + FACT.fairlyNear]!;
        linked |= words[at + FACT.linked]!;
        heads |= words[at + FACT.heads]!;
        tails |= words[at + FACT.tails]!;
      }
      joins += countBits((heads << 1) & tails);
      for (let shift = 0; shift < 32; shift += 16) {
        const slot = SLOT.suits + half * 4 + (shift >> 3);
        const missing = 13 - countBits((open >> shift) & 0xffff);
        const buried = Math.min(13 - missing - countBits((near >> shift) & 0xffff), 8);
        const deep = Math.min(13 - missing - countBits((fairlyNear >> shift) & 0xffff), 5);
        rows[slot] =
          missing === 13 ? 0 : ROW.links + Math.min(missing, 5) * 13 + countBits((linked >> shift) & 0xffff);
        rows[slot + 1] = missing > 2 ? 0 : ROW.burial + (missing * 9 + buried) * 6 + deep;
      }
    }
    rows[SLOT.totals + 7] = ROW.joins + Math.min(joins, 7) * 4 + Math.min(this.#empties, 3);
  }
}
