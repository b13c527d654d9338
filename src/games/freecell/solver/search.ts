import type { FreeCellPosition } from '../position.ts';
import { cardsHome, HOME, playMove, sendSafeCardsHome, targetOfMove, writeBoard } from './board.ts';
import { Expander } from './expander.ts';
import { MoveQueue } from './queue.ts';
import { LAST_MOVE, NO_STATE, PARENT, ROOT, STATE_WORDS, States, STEPS } from './states.ts';
import type { Weights } from './weights.ts';

const STATE_BYTES = STATE_WORDS * 4;

/** A best-first search for the most cards home. It drops no move, so running out of moves is a proof. */
export class Search {
  mostHome = 0;
  #best = ROOT;
  readonly #states = new States();
  readonly #queue = new MoveQueue();
  readonly #expander = new Expander(this.#queue);

  get states(): number {
    return this.#states.draft - ROOT;
  }

  get isExhausted(): boolean {
    return this.#queue.waiting === 0;
  }

  get size(): number {
    return this.#states.size + this.#queue.size;
  }

  /** The bytes that `grow` would take, or 0 if there is room to go on. */
  get growth(): number {
    return 2 * ((this.#states.isFull ? this.#states.size : 0) + (this.#queue.isFull ? this.#queue.size : 0));
  }

  *grow(): Generator<void, void> {
    if (this.#states.isFull) yield* this.#states.grow();
    if (this.#queue.isFull) yield* this.#queue.grow();
  }

  start(position: FreeCellPosition, weights: Weights): void {
    this.#states.clear();
    this.#queue.clear();
    this.#expander.use(weights, position.cells.length);
    this.mostHome = -1;
    writeBoard(this.#states.bytes, ROOT * STATE_BYTES, position);
    sendSafeCardsHome(this.#states.bytes, ROOT * STATE_BYTES);
    this.#visitDraft(NO_STATE, 0, 0);
  }

  /** Tries so many moves at most. Each adds one state or none. */
  advance(moves: number, goal: number): void {
    const states = this.#states;
    const queue = this.#queue;
    for (let left = moves; left > 0 && this.mostHome < goal; left--) {
      if (queue.waiting === 0 || states.isFull || queue.isFull) return;
      queue.take();
      const { state, move } = queue;
      states.copyToDraft(state);
      playMove(states.bytes, states.draft * STATE_BYTES, move);
      this.#visitDraft(
        state,
        move,
        states.words[state * STATE_WORDS + STEPS]! + (targetOfMove(move) === HOME ? 0 : 1),
      );
    }
  }

  #visitDraft(parent: number, move: number, steps: number): void {
    const { bytes, words, draft } = this.#states;
    const at = draft * STATE_BYTES;
    if (!this.#states.keepDraft()) return;
    words[draft * STATE_WORDS + PARENT] = parent;
    words[draft * STATE_WORDS + LAST_MOVE] = move;
    words[draft * STATE_WORDS + STEPS] = steps;
    if (cardsHome(bytes, at) > this.mostHome) {
      this.mostHome = cardsHome(bytes, at);
      this.#best = draft;
    }
    this.#expander.expand(words, draft * STATE_WORDS, draft, parent, move, steps);
  }

  /** The packed moves that bring `mostHome` cards home, less the safe ones. */
  bestLine(): number[] {
    const { words } = this.#states;
    const line: number[] = [];
    for (let state = this.#best; state !== ROOT; state = words[state * STATE_WORDS + PARENT]!) {
      line.push(words[state * STATE_WORDS + LAST_MOVE]!);
    }
    return line.toReversed();
  }
}
