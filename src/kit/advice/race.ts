import { logistic, logOddsOf } from '../../advice/log-odds.ts';
import { guessedChance, meanOf } from '../../advice/ranking.ts';
import { Random } from '../../cards/random.ts';
import { shuffled } from '../../cards/shuffle.ts';
import { imagine, type KitView, unseenCards } from '../position.ts';
import { Board } from '../search/board.ts';
import type { Step } from '../search/steps.ts';
import type { Tables } from '../search/tables.ts';
import type { Tactics } from '../search/tactics.ts';
import { Playouts } from './playouts.ts';

export interface Runner {
  readonly line: readonly Step[];
  /** Its worth on each guess that it has met. All runners meet the same guesses, in one order. */
  readonly worths: number[];
}

export interface Stint {
  readonly guesses: number;
  /** In steps on the board, for all the runners together. */
  readonly work: number;
}

const GUESSES_IN_A_HEAT = 16;
/** In standard errors: how far behind the leader a runner drops out, and how far ahead of the first it must be to win. */
const [DROPS_OUT, USUAL_LEAD] = [2.5, 0.5];
/** The same for a gap that is worth showing. */
const SHOWS = 1.5;

/** Compares lines on shared guesses at the unseen cards. */
export class Race {
  readonly #view: KitView;
  readonly #tactics: Tactics;
  readonly #seed: number;
  readonly #board: Board;
  /** Left out for a game that is judged at a glance, by its own proof of a loss. */
  readonly #playouts: Playouts | undefined;

  constructor(tables: Tables, tactics: Tactics, view: KitView, seed: number) {
    this.#view = view;
    this.#tactics = tactics;
    this.#seed = seed;
    this.#board = new Board(tables);
    this.#playouts = tactics.judging === 'glances' ? undefined : new Playouts(this.#board, tactics);
  }

  /** Gives the winner. The first runner looks best, so it wins unless the guesses speak against it. */
  *run(runners: readonly Runner[], stint: Stint): Generator<unknown, Runner> {
    let left = runners;
    for (const guess of this.#guesses(stint)) {
      for (const { line, worths } of left) worths.push(this.#worthOf(line));
      if ((guess + 1) % GUESSES_IN_A_HEAT === 0) {
        const leader = leaderOf(left);
        left = left.filter(({ worths }) => leadOver(leader.worths, worths) < DROPS_OUT);
      }
      yield;
    }
    const leader = leaderOf(left);
    const { leadToOverrule = USUAL_LEAD } = this.#tactics;
    return left.find(({ worths }) => leadOver(leader.worths, worths) < leadToOverrule)!;
  }

  /** For runners that are only to be measured against the winner. */
  *measure(runners: readonly Runner[], stint: Stint): Generator<unknown, void> {
    for (const _ of this.#guesses(stint)) {
      for (const { line, worths } of runners) worths.push(this.#worthOf(line));
      yield;
    }
  }

  /** A runner that is too close to the winner to tell gets the winner's chance. */
  chanceOf({ worths }: Runner, winner: Runner): number {
    const isBehind = leadOver(winner.worths, worths) >= SHOWS;
    const [own, best] = [shareWon(worths), shareWon(winner.worths.slice(0, worths.length))];
    const share = shareWon(winner.worths) * (isBehind && own < best ? own / best : 1);
    const { slope, lift } = this.#tactics.calibration ?? { slope: 1, lift: 0 };
    const chance = logistic(slope * logOddsOf(share) + lift);
    return guessedChance(chance);
  }

  /** From 0 to 1, for the game that begins with this line. The board is left as it was. */
  #worthOf(line: readonly Step[]): number {
    const board = this.#board;
    const { depth } = board;
    for (const step of line) board.play(step);
    const worth = this.#playouts?.worth() ?? (this.#tactics.isHopeless?.(board) ? 0 : 1);
    board.undoTo(depth);
    return worth;
  }

  /** Puts each guess on the board, and gives its number. */
  *#guesses({ guesses, work }: Stint): Generator<number, void> {
    const [unseen, random] = [unseenCards(this.#view), new Random(this.#seed)];
    const end = this.#board.work + work;
    for (let guess = 0; guess < guesses && this.#board.work < end; guess++) {
      this.#board.load(imagine(this.#view, shuffled(unseen, random)), true);
      yield guess;
    }
  }
}

function leaderOf(runners: readonly Runner[]): Runner {
  return runners.reduce((one, other) => (meanOf(other.worths) > meanOf(one.worths) ? other : one));
}

/** In standard errors, on the guesses that both have met. */
function leadOver(ahead: readonly number[], behind: readonly number[]): number {
  const gaps = behind.slice(0, ahead.length).map((worth, guess) => ahead[guess]! - worth);
  const gap = meanOf(gaps);
  const variance = meanOf(gaps.map((each) => (each - gap) ** 2)) / Math.max(1, gaps.length - 1);
  return gap > 0 ? gap / Math.sqrt(variance) : 0;
}

/** With half a win and half a loss added, since a few guesses cannot make anything sure. */
function shareWon(worths: readonly number[]): number {
  return (worths.filter((worth) => worth === 1).length + 0.5) / (worths.length + 1);
}
