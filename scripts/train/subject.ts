import type { Shape, Weights } from '../../src/advice/network/weights.ts';
import type { Random } from '../../src/cards/random.ts';
import type { Example, Manner } from './learner.ts';

/** One table of one game, as the trainer meets it. */
export interface Subject {
  readonly shape: Shape;
  /** The first of some rows that every board has one of, and the end of them. */
  readonly commonRows: readonly [number, number];
  readonly manner: Manner;
  readonly file: URL;
  /** Examples are learnt from at random out of the latest so many, since those of one game are much alike. */
  readonly memory: number;
  readonly lessonsPerExample: number;
  /** Gives a way to play one game with these weights, once a share of the run is done. A game's first example holds its result. */
  playerWith(weights: Weights, done: number, random: Random): (game: number) => Example[];
}
