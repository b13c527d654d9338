import { BLACK, RED } from './bits.ts';
import { BASE, Board, HOME, TALON } from './board.ts';
import type { Setup } from './setup.ts';
import { Successors, type SuccessorSink } from './successors.ts';

/** Follows a search's states from the start, and finds the steps between them again. */
export class Tracer implements SuccessorSink {
  readonly steps: number[] = [];
  readonly #board: Board;
  readonly #goal: Board;
  readonly #successors: Successors;
  #firstKey = 0;
  #secondKey = 0;
  #cursor = 0;
  #card = 0;
  #goesHome = false;
  #black = 0;
  #red = 0;

  constructor(setup: Setup) {
    const board = (this.#board = new Board(setup));
    this.#goal = new Board(setup);
    this.#successors = new Successors(board, this);
    board.trace = this.steps;
    board.loadStart();
    board.settle();
  }

  /** The state must follow from the last one, with these talon places to try. */
  goTo(places: number, firstKey: number, secondKey: number, cursor: number): void {
    this.#firstKey = firstKey;
    this.#secondKey = secondKey;
    this.#cursor = cursor;
    this.#goal.load(firstKey, secondKey, cursor);
    this.#successors.list(places, this.#changed(BLACK), this.#changed(RED));
    this.#board.play(this.#card, this.#goesHome, this.#black, this.#red);
  }

  /** The card that moved is among these. */
  #changed(colour: number): number {
    const from = this.#board.sets;
    const to = this.#goal.sets;
    return (
      (from[BASE + colour]! & ~to[BASE + colour]!) |
      (from[HOME + colour]! ^ to[HOME + colour]!) |
      (from[TALON + colour]! ^ to[TALON + colour]!)
    );
  }

  accept(
    { firstKey, secondKey, cursor }: Board,
    card: number,
    goesHome: boolean,
    black: number,
    red: number,
  ): void {
    if (firstKey !== this.#firstKey || secondKey !== this.#secondKey || cursor !== this.#cursor) return;
    this.#card = card;
    this.#goesHome = goesHome;
    this.#black = black;
    this.#red = red;
    this.#successors.isDone = true;
  }
}
