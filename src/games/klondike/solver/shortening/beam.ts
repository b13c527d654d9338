import { WHOLE_DECK } from '../../../../cards/card.ts';
import { RelaxedGame } from '../relaxed.ts';
import type { Setup } from '../setup.ts';
import { Arrivals } from './arrivals.ts';
import { Estimator } from './estimate.ts';
import { Guide } from './guide.ts';
import { BEST_SCORE, Layer } from './layer.ts';
import { listOptions, MOST_OPTIONS } from './options.ts';
import { PricedBoard } from './priced-board.ts';

/** More than the moves of any one step, which turns at most once round the talon. */
const LAYERS = 27;
/** A link is the index of a board in the trail, and then the step from it. */
const STEP_BITS = 7;
const START = -1;
const SLICE = 256;

/**
 * A beam search for a win in fewer than `limit` moves. Boards are grouped by the moves they took, and only the
 * `width` most promising of each group are followed up. The known win is always followed too, from wherever the
 * beam meets it, so a beam that runs into a dead end can start again further along.
 */
export class Beam {
  readonly #width: number;
  readonly #layers: Layer[];
  readonly #arrivals: Arrivals;
  readonly #guide: Guide;
  readonly #estimator: Estimator;
  readonly #relaxed: RelaxedGame;
  readonly #current: PricedBoard;
  readonly #next: PricedBoard;
  readonly #options = new Int32Array(MOST_OPTIONS);
  /** The link of each board that has been followed up. */
  readonly #trail: Int32Array;
  #followed = 0;
  #moves = 0;
  #limit: number;
  #winningLink = START;

  constructor(setup: Setup, knownWin: readonly number[], limit: number, width: number) {
    this.#width = width;
    this.#limit = limit;
    // Room to spare, as the relaxed game refutes some boards only when their turn comes.
    this.#layers = Array.from({ length: LAYERS }, () => new Layer(2 * width));
    this.#arrivals = new Arrivals(64 * width);
    this.#trail = new Int32Array(width * limit);
    this.#guide = new Guide(setup, knownWin);
    this.#estimator = new Estimator(setup);
    this.#relaxed = new RelaxedGame(setup);
    this.#current = new PricedBoard(setup);
    this.#next = new PricedBoard(setup);
    this.#current.loadStart();
    this.#layers[0]!.add(this.#current, BEST_SCORE, START);
  }

  /** The steps of the shortest win found, if any beat the limit. */
  get win(): number[] | undefined {
    const steps: number[] = [];
    for (let link = this.#winningLink; link !== START; link = this.#trail[link >> STEP_BITS]!) {
      steps.push(link & ((1 << STEP_BITS) - 1));
    }
    return steps.length === 0 ? undefined : steps.toReversed();
  }

  /** Yields between slices of work. */
  *search(): Generator<void, void> {
    let taken = 0;
    for (; this.#moves < this.#limit; this.#moves++) {
      const layer = this.#layers[this.#moves % LAYERS]!;
      const entries = layer.drain();
      const end = this.#followed + this.#width;
      for (let index = 0; index < entries.length && this.#followed < end; index++) {
        if (taken++ % SLICE === 0) yield;
        this.#followUp(layer.load(entries[index]!, this.#current));
      }
    }
  }

  #followUp(link: number): void {
    const { board } = this.#current;
    if (this.#relaxed.mostHome(board) < WHOLE_DECK) return;
    this.#trail[this.#followed] = link;
    const knownStep = this.#guide.stepFrom(board, this.#moves);
    if (knownStep !== undefined) this.#try(knownStep, true);
    const count = listOptions(this.#current, this.#options);
    for (let index = 0; index < count; index++) this.#try(this.#options[index]!, false);
    this.#followed++;
  }

  #try(step: number, isKnownToWin: boolean): void {
    const next = this.#next;
    next.copy(this.#current);
    const moves = this.#moves + next.make(step);
    const movesLeft = this.#estimator.leastMoves(next.board);
    if (moves + movesLeft >= this.#limit) return;
    const link = (this.#followed << STEP_BITS) | step;
    if (movesLeft === 0) {
      this.#limit = moves;
      this.#winningLink = link;
      return;
    }
    const layer = this.#layers[moves % LAYERS]!;
    const score = isKnownToWin ? BEST_SCORE : this.#estimator.guess(next.board);
    if (!layer.wants(score)) return;
    if (this.#arrivals.isFastest(next.board, moves) || isKnownToWin) layer.add(next, score, link);
  }
}
