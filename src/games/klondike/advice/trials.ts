import type { Card } from '../../../cards/card.ts';
import { Random } from '../../../cards/random.ts';
import { shuffled } from '../../../cards/shuffle.ts';
import type { Move } from '../../../engine/move.ts';
import { playLegal } from '../play.ts';
import { hasSeenStock, type KlondikePosition } from '../position.ts';
import { FULL_PRUNING } from '../solver/pruning.ts';
import { Setup } from '../solver/setup.ts';
import { imagine, type KlondikeView, unseenCards } from '../view.ts';
import type { Network } from '../../../advice/network/network.ts';
import { BlindBoard } from './search/blind-board.ts';
import { Planner, TRIAL_PLANNING, type Worth } from './search/planner.ts';

const REVEALS = 2;
/** For a move's final figure. */
export const ALL_GUESSES = 96;

export interface TrialOptions {
  readonly seed?: number;
  /** Where passes are unlimited: whether play goes on from the next pass, or from here with the stock known. */
  readonly resumes?: 'after-looking' | 'at-once';
  /** Whether the stock and the covered waste are guessed at too, as by a player who has not memorised them. */
  readonly forgets?: boolean;
}

/** Lines that end no later than where they show a card, tried on the same guesses. That cancels most of the luck. */
export class Trials {
  /** For each line, and each guess so far. */
  readonly wins: number[][];
  readonly homes: number[][];
  readonly #view: KlondikeView;
  readonly #network: Network;
  readonly #lines: readonly (readonly Move[])[];
  readonly #options: TrialOptions;
  readonly #random: Random;
  #cards: Card[];
  #guesses = 0;

  constructor(
    view: KlondikeView,
    network: Network,
    lines: readonly (readonly Move[])[],
    options: TrialOptions,
  ) {
    this.wins = lines.map(() => []);
    this.homes = lines.map(() => []);
    this.#view = view;
    this.#network = network;
    this.#lines = lines;
    this.#options = options;
    this.#random = new Random(options.seed ?? 0);
    this.#cards = [...unseenCards(view), ...(options.forgets ? memorisedCards(view) : [])];
  }

  /** The guesses that it takes for every card to have been in every place. */
  get roundLength(): number {
    return Math.max(1, this.#cards.length);
  }

  *runTo(guesses: number): Generator<void, void> {
    while (this.#guesses < guesses) {
      const guess = this.#nextGuess();
      for (const [index, line] of this.#lines.entries()) {
        const { win, home } = this.#worthOf(line.reduce(playLegal, guess));
        this.wins[index]!.push(win);
        this.homes[index]!.push(home);
      }
      yield;
    }
  }

  /** Each shuffle is shifted through all the places, so that no card is shown more often than another. */
  #nextGuess(): KlondikePosition {
    const last = this.#cards;
    const startsRound = this.#guesses++ % this.roundLength === 0;
    const cards = (this.#cards = startsRound ? shuffled(last, this.#random) : [...last.slice(1), last[0]!]);
    const view = this.#view;
    if (!this.#options.forgets) return imagine(view, cards);
    const covered = Math.max(0, view.waste.length - 1);
    const waste = [...cards.slice(0, covered), ...view.waste.slice(covered)];
    return imagine({ ...view, waste, stock: view.stock.map(() => null) }, cards.slice(covered));
  }

  /** Plays on blind for a few cards, and then takes the network's word. */
  #worthOf(position: KlondikePosition): Worth {
    const setup = new Setup(position, FULL_PRUNING);
    const board = new BlindBoard(setup);
    const unseenStock = hasSeenStock(position) ? 0 : position.stock.length;
    board.loadSeen(setup.limitedPasses ? unseenStock : 0);
    if (!setup.limitedPasses && unseenStock > 0 && this.#options.resumes !== 'at-once') board.cut = 0;
    board.settle();
    const planner = new Planner(setup, this.#network);
    for (let shown = 0; ; shown++) {
      planner.search(board, TRIAL_PLANNING);
      const { bestPlan } = planner;
      if (shown === REVEALS || bestPlan === undefined || planner.hasWon) return planner.best;
      board.copy(bestPlan.board);
      board.reveal();
    }
  }
}

/** The cards that have been seen but are out of sight. */
export function memorisedCards({ rules, stock, waste }: KlondikeView): Card[] {
  return rules.openCards ? [] : [...waste.slice(0, -1), ...stock.filter((card) => card !== null)];
}
