import { WHOLE_DECK } from '../../../cards/card.ts';
import { bitIndex } from '../../../solver/bits.ts';
import { COLUMN_COUNT } from '../position.ts';
import { ALL_CARDS, BLACK, KINGS, nextHome, RED } from './bits.ts';
import { BASE, Board, HOME } from './board.ts';
import { RelaxedGame } from './relaxed.ts';
import { DEPTHS, type Setup } from './setup.ts';
import { Successors, type SuccessorSink } from './successors.ts';
import { turnedUp, withinPass } from './talon.ts';

/** With no table of states, it could otherwise move one card to and fro for ever. */
const MOST_STATES = 80;

/**
 * One try at a win with unlimited passes, which never looks back and needs no tables. At each state it makes the
 * first move that the relaxed game does not refute. It proves nothing by failing.
 */
export class Dive implements SuccessorSink {
  steps: number[] = [];
  states = 0;
  readonly #board: Board;
  readonly #successors: Successors;
  readonly #relaxed: RelaxedGame;
  #asksRelaxedGame = true;
  #stepsKept = 0;
  // The cards that have a place to go as the table lies.
  #fitBlack = 0;
  #fitRed = 0;

  constructor(setup: Setup) {
    this.#board = new Board(setup);
    this.#successors = new Successors(this.#board, this);
    this.#relaxed = new RelaxedGame(setup);
  }

  /**
   * With a free talon the first move is seldom refuted, so it is first tried without asking. No state of a line
   * that wins can be refuted, so asking would have given the same line.
   */
  wins(mostStates: number): boolean {
    const isTalonFree = this.#board.setup.orderedPlaces === 0;
    return (isTalonFree && this.#try(mostStates, false)) || this.#try(mostStates, true);
  }

  #try(mostStates: number, asksRelaxedGame: boolean): boolean {
    const board = this.#board;
    this.#asksRelaxedGame = asksRelaxedGame;
    this.states = 0;
    board.trace = this.#successors.next.trace = this.steps = [];
    board.loadStart();
    board.settle();
    if (this.#isRefuted(board)) return false;
    for (; board.cardsHome < WHOLE_DECK; this.states++) {
      if (this.states >= Math.min(mostStates, MOST_STATES) || !this.#moveOn()) return false;
    }
    return true;
  }

  /** Each move writes its steps as it is tried, which spares making the chosen one twice. */
  accept(next: Board): void {
    if (this.#isRefuted(next)) {
      while (this.steps.length > this.#stepsKept) this.steps.pop();
      return;
    }
    this.#successors.isDone = true;
    this.#board.copy(next);
  }

  #isRefuted(board: Board): boolean {
    return this.#asksRelaxedGame && this.#relaxed.mostHome(board) < WHOLE_DECK;
  }

  /** Bases come first, and those that need no support before the others. */
  #moveOn(): boolean {
    const { orderedTalon: talon, cut, depths, sets, setup } = this.#board;
    this.#stepsKept = this.steps.length;
    this.#fitBlack = this.#fitting(BLACK);
    this.#fitRed = this.#fitting(RED);
    for (let column = COLUMN_COUNT - 1; column >= 0; column--) {
      const depth = (depths >> (3 * column)) & 7;
      if (depth > 0 && this.#movesIfItFits(setup.bases[column * DEPTHS + depth]!, 0)) return true;
    }
    if (this.#movesAny(0, sets[BASE + BLACK]! & ~this.#fitBlack, sets[BASE + RED]! & ~this.#fitRed))
      return true;
    const places = withinPass(talon, cut, setup.draw) | turnedUp(talon, setup.draw);
    // The later a card lies in the talon, the fewer it regroups by leaving.
    for (let rest = places; rest !== 0; rest ^= 1 << bitIndex(rest)) {
      if (this.#movesIfItFits(setup.talonCards[bitIndex(rest)]!, 1 << bitIndex(rest))) return true;
    }
    return this.#movesAny(places, ALL_CARDS, ALL_CARDS);
  }

  #fitting(colour: number): number {
    const board = this.#board;
    return (board.vacancies(colour ^ 1) >> 1) | KINGS | nextHome(board.sets[HOME + colour]!);
  }

  #movesIfItFits(card: number, places: number): boolean {
    return card >> 5 === BLACK
      ? this.#movesAny(places, this.#fitBlack & (1 << card), 0)
      : this.#movesAny(places, 0, this.#fitRed & (1 << card));
  }

  #movesAny(places: number, black: number, red: number): boolean {
    if ((black | red) === 0) return false;
    this.#successors.list(places, black, red);
    return this.#successors.isDone;
  }
}
