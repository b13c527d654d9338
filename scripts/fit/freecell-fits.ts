import { deal, type FreeCellPosition, numberedDeck } from '../../src/games/freecell/position.ts';
import { decide } from '../../src/games/freecell/solver/decide.ts';
import { type Exploration, explore } from '../../src/games/freecell/solver/explore.ts';
import { movesOf } from '../../src/games/freecell/solver/line.ts';
import { shorten } from '../../src/games/freecell/solver/shorten.ts';
import { QUICK, SHORT, STUBBORN, type Weights } from '../../src/games/freecell/solver/weights.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { mapWeights } from './climb.ts';
import type { Measure, WeightFit } from './fit-weights.ts';

type FreeCellFit = WeightFit<keyof Weights, FreeCellPosition>;

/** The solver's first attempt gives `QUICK` so many states. */
const FIRST_ATTEMPT_STATES = 200;
/** Without a limit, a few hard deals would take all the work and decide the fit. */
const MOST_STATES = 1000;
/** Longer than nearly every win, so that giving up never pays. */
const MOVES_IF_NO_WIN = 130;
/** What a quick hint may spend. */
const SOLVER_BUDGET = { states: 30_000, bytes: Infinity };

/** These count many times over in one position, so they take shorter strides. */
const OFTEN_COUNTED: readonly (keyof Weights)[] = [
  'crowding',
  'lowBase',
  'cellRank',
  'overNext',
  'overSecond',
  'overThird',
  'overFourth',
];

function numbered(number: number): FreeCellPosition {
  return deal(numberedDeck(number), { game: 'freecell' });
}

function search(position: FreeCellPosition, weights: Weights, states: number): Exploration {
  return withoutPauses(explore(position, 52, weights, { states, bytes: Infinity }));
}

function missedByQuick(number: number): FreeCellPosition | undefined {
  const position = numbered(number);
  return search(position, QUICK, FIRST_ATTEMPT_STATES).end === 'states' ? position : undefined;
}

function statesOfOneSearch(weights: Weights): Measure<FreeCellPosition> {
  return {
    name: `States of one search, at most ${MOST_STATES}`,
    of: (position) => search(position, weights, MOST_STATES).states,
  };
}

const STATES_OF_SOLVER: Measure<FreeCellPosition> = {
  name: 'States of the whole solver',
  of: (position) => withoutPauses(decide(position, SOLVER_BUDGET)).states,
};

const MOVES_OF_ONE_SEARCH: Measure<FreeCellPosition> = {
  name: `Moves of one search's win, or ${MOVES_IF_NO_WIN} without one`,
  of: (position) => {
    const { end, line } = search(position, SHORT, 2 * MOST_STATES);
    return end === 'reached' ? movesOf(position, line).length : MOVES_IF_NO_WIN;
  },
};

const MOVES_WHEN_SHORTENED: Measure<FreeCellPosition> = {
  name: 'Moves of the shortened win',
  of: (position) => {
    const decision = withoutPauses(decide(position, SOLVER_BUDGET));
    if (decision.verdict !== 'winnable') return MOVES_IF_NO_WIN;
    return withoutPauses(shorten(position, decision.moves)).length;
  },
};

function fitOf(name: string, parts: Pick<FreeCellFit, 'table' | 'dealOf' | 'cost' | 'inUse'>): FreeCellFit {
  return {
    ...parts,
    neutral: mapWeights(parts.table, () => 0),
    strides: mapWeights(parts.table, (_, weight) => (OFTEN_COUNTED.includes(weight) ? 6 : 30)),
    frame: [`export const ${name}: Weights = {`, '};'],
  };
}

export const FREECELL_FITS: Record<'quick' | 'stubborn' | 'short', FreeCellFit> = {
  quick: fitOf('QUICK', {
    table: QUICK,
    dealOf: numbered,
    cost: statesOfOneSearch(QUICK),
    inUse: STATES_OF_SOLVER,
  }),
  stubborn: fitOf('STUBBORN', {
    table: STUBBORN,
    dealOf: missedByQuick,
    cost: statesOfOneSearch(STUBBORN),
    inUse: STATES_OF_SOLVER,
  }),
  short: fitOf('SHORT', {
    table: SHORT,
    dealOf: numbered,
    cost: MOVES_OF_ONE_SEARCH,
    inUse: MOVES_WHEN_SHORTENED,
  }),
};
