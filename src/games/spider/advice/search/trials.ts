import { logistic } from '../../../../advice/log-odds.ts';
import { Random } from '../../../../cards/random.ts';
import { DEAL } from '../../solver/codes.ts';
import type { BlindTable } from './blind-table.ts';
import type { Reach } from './lookahead.ts';
import { type Candidate, Planner } from './planner.ts';

/** The first cards of a round of guesses are spread evenly over the unseen ranks. */
export const ROUND = 16;

export interface TrialEffort extends Reach {
  /** The advances that a trial makes before the network's estimate is taken. */
  readonly advances: number;
}

/** Plays on blind from the end of a line, on numbered guesses at the unseen cards. */
export class Trials {
  readonly #table: BlindTable;
  readonly #planner: Planner;
  readonly #random: Random;
  readonly #guesses: Uint8Array[] = [];

  constructor(table: BlindTable, seed: number) {
    this.#table = table;
    this.#planner = new Planner(table);
    this.#random = new Random(seed);
  }

  get work(): number {
    return this.#planner.lookahead.work;
  }

  /** The network's chance of a win on each guess of a round. */
  *round(
    start: Pick<Candidate, 'end' | 'deals'>,
    round: number,
    effort: TrialEffort,
  ): Generator<void, number[]> {
    const { unseen } = this.#table;
    while (this.#guesses.length < (round + 1) * ROUND)
      this.#guesses.push(...unseen.spreadGuesses(ROUND, this.#random));
    const wins: number[] = [];
    for (const guess of this.#guesses.slice(round * ROUND, (round + 1) * ROUND)) {
      unseen.cards.set(guess);
      wins.push(yield* this.#playOn(start, effort));
      unseen.hideAgain(guess.length);
      yield;
    }
    return wins;
  }

  *#playOn({ end, deals }: Pick<Candidate, 'end' | 'deals'>, effort: TrialEffort): Generator<void, number> {
    const { board, unseen } = this.#table;
    const { lookahead } = this.#planner;
    board.restore(end);
    if (deals) board.play(DEAL);
    for (let advances = 1; ; advances++) {
      unseen.showOn(board);
      if (board.setsLeft === 0) return 1;
      const start = board.snapshot();
      const best = yield* this.#planner.best(effort);
      if (best === undefined) {
        // A short search that finds no way on says little, so its table is judged as it lies.
        board.restore(start);
        return lookahead.ranOut ? this.#table.estimate() : 0;
      }
      if (advances === effort.advances) return logistic(best.winOdds);
      lookahead.load(best);
      if (best.deals) board.play(DEAL);
    }
  }
}
