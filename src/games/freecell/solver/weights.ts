/**
 * What the features of a position and a move cost. They only order the search, so no proof depends on them. The
 * values were fitted on deals above 100,000.
 */
export interface Weights {
  /** Each move so far that sent no card home. */
  readonly step: number;
  /** Grows with the states already seen with the same foundations, so that a search leaves a dead end. */
  readonly crowding: number;
  /** Each card that is not home. */
  readonly card: number;
  /** A card that lies on one that it does not build on. */
  readonly loose: number;
  /** More for such a card, if there is a lower one anywhere beneath it. */
  readonly looseBlocker: number;
  /** More again, if the very card that it lies on is lower. */
  readonly looseOnLower: number;
  /** A card that builds on its host, with a lower one somewhere beneath. */
  readonly builtBlocker: number;
  /** The deepest card of a column, for each rank below the king. */
  readonly lowBase: number;
  /** A card in a cell, for each of its ranks. */
  readonly cellRank: number;
  /** Each card above one that its foundation takes next, second, third or fourth. */
  readonly overNext: number;
  readonly overSecond: number;
  readonly overThird: number;
  readonly overFourth: number;
  /** Each filled cell, and each filled column. */
  readonly filledCell: number;
  readonly filledColumn: number;
  /** Having no, one or two free places, cells and columns together. */
  readonly noRoom: number;
  readonly roomForOne: number;
  readonly roomForTwo: number;
  /** The rest are the move's own, and look one move ahead. */
  readonly toHome: number;
  /** For each rank that a card going home is ahead of the other colour. */
  readonly homeEarly: number;
  readonly toCell: number;
  readonly toEmptyColumn: number;
  readonly splitsRun: number;
  readonly baresRiser: number;
  readonly baresMover: number;
  readonly baresHost: number;
  readonly baresHostForCell: number;
  readonly hostsCell: number;
}

/** For finding any win in few states. */
export const QUICK: Weights = {
  step: 34,
  crowding: 14,
  card: 20,
  loose: 95,
  looseBlocker: 41,
  looseOnLower: -31,
  builtBlocker: 15,
  lowBase: 10,
  cellRank: 3,
  overNext: 23,
  overSecond: 6,
  overThird: 0,
  overFourth: -1,
  filledCell: 124,
  filledColumn: 114,
  noRoom: 147,
  roomForOne: 41,
  roomForTwo: 1,
  toHome: 6,
  homeEarly: -4,
  toCell: 14,
  toEmptyColumn: 5,
  splitsRun: 119,
  baresRiser: -96,
  baresMover: -84,
  baresHost: 10,
  baresHostForCell: -56,
  hostsCell: -42,
};

/** For the deals where `QUICK` goes astray. */
export const STUBBORN: Weights = {
  step: 50,
  crowding: 9,
  card: -19,
  loose: 95,
  looseBlocker: 12,
  looseOnLower: 9,
  builtBlocker: 7,
  lowBase: 9,
  cellRank: 4,
  overNext: 17,
  overSecond: 5,
  overThird: 4,
  overFourth: 5,
  filledCell: 167,
  filledColumn: 131,
  noRoom: 130,
  roomForOne: 72,
  roomForTwo: 11,
  toHome: -20,
  homeEarly: -6,
  toCell: -10,
  toEmptyColumn: 53,
  splitsRun: 120,
  baresRiser: -91,
  baresMover: -151,
  baresHost: 32,
  baresHostForCell: -66,
  hostsCell: -17,
};

/** For finding a short win. */
export const SHORT: Weights = {
  step: 104,
  crowding: 20,
  card: 48,
  loose: 29,
  looseBlocker: 144,
  looseOnLower: -27,
  builtBlocker: 2,
  lowBase: 6,
  cellRank: 2,
  overNext: 33,
  overSecond: 11,
  overThird: 2,
  overFourth: -1,
  filledCell: 97,
  filledColumn: 108,
  noRoom: 164,
  roomForOne: 99,
  roomForTwo: 18,
  toHome: -41,
  homeEarly: -47,
  toCell: -30,
  toEmptyColumn: -57,
  splitsRun: 181,
  baresRiser: -172,
  baresMover: -86,
  baresHost: -25,
  baresHostForCell: -2,
  hostsCell: -63,
};
