/** What the features of a position and a move cost. They only order the search, so no verdict depends on them. */
export interface Weights {
  /** Each move so far that sent no card home. */
  readonly step: number;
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
  step: 10,
  card: 40,
  loose: 30,
  looseBlocker: 40,
  looseOnLower: 10,
  builtBlocker: 20,
  lowBase: 3,
  cellRank: 1,
  overNext: 15,
  overSecond: 8,
  overThird: 4,
  overFourth: 2,
  filledCell: 50,
  filledColumn: 50,
  noRoom: 80,
  roomForOne: 30,
  roomForTwo: 10,
  toHome: 0,
  homeEarly: 10,
  toCell: 0,
  toEmptyColumn: 0,
  splitsRun: 20,
  baresRiser: -60,
  baresMover: -30,
  baresHost: -20,
  baresHostForCell: -40,
  hostsCell: -30,
};

/** For finding a short win. */
export const SHORT: Weights = {
  step: 80,
  card: 10,
  loose: 30,
  looseBlocker: 70,
  looseOnLower: 10,
  builtBlocker: 30,
  lowBase: 3,
  cellRank: 1,
  overNext: 5,
  overSecond: 3,
  overThird: 2,
  overFourth: 1,
  filledCell: 40,
  filledColumn: 40,
  noRoom: 50,
  roomForOne: 20,
  roomForTwo: 10,
  toHome: 0,
  homeEarly: 10,
  toCell: 0,
  toEmptyColumn: 0,
  splitsRun: 20,
  baresRiser: -40,
  baresMover: -20,
  baresHost: -10,
  baresHostForCell: -20,
  hostsCell: -20,
};
