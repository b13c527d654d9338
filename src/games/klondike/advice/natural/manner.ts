import type { KlondikeRules } from '../../rules.ts';

/** What the natural style will give up to play as a person would, as chance of winning. */
export interface Manner {
  /** For each turn of the stock that it saves. */
  readonly turn: number;
  /** For each card that it takes from the stock, which then costs no turns later. */
  readonly cardTaken: number;
  /** To turn a hidden card now, and not go to the stock first. */
  readonly tableFirst: number;
  /** Among such moves, for each hidden card in the column. */
  readonly longColumn: number;
  /** To play the waste's top card while it is there, as a share of the chance. */
  readonly inPassing: number;
  /** The same, while there are cards in the stock that it has not seen. */
  readonly inFirstPass: number;
  /** For each point of standard scoring that turning the waste over would cost. */
  readonly point: number;
}

/** Tuned on the deals from 700,000,000 on. */
export const MANNER: Record<KlondikeRules['draw'] | 'limited', Manner> = {
  1: {
    turn: 0.0006,
    cardTaken: 0,
    tableFirst: 0.01,
    longColumn: 0.007,
    inPassing: 0.007,
    inFirstPass: 0.006,
    point: 0.0005,
  },
  3: {
    turn: 0.003,
    cardTaken: 0.003,
    tableFirst: 0.03,
    longColumn: 0.007,
    inPassing: 0.04,
    inFirstPass: 0.04,
    point: 0.0005,
  },
  // A limit on passes puts its own price on turning.
  limited: {
    turn: 0.00002,
    cardTaken: 0,
    tableFirst: 0.02,
    longColumn: 0.002,
    inPassing: 0,
    inFirstPass: 0,
    point: 0,
  },
};

export function mannerFor({ draw, passes }: KlondikeRules): Manner {
  return MANNER[passes === 'unlimited' ? draw : 'limited'];
}
