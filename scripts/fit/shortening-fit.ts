import { numberedDeck } from '../../src/cards/shuffle.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import { deal, type KlondikePosition } from '../../src/games/klondike/position.ts';
import type { KlondikeRules } from '../../src/games/klondike/rules.ts';
import { decide } from '../../src/games/klondike/solver/decide.ts';
import { shorten } from '../../src/games/klondike/solver/shorten.ts';
import { type Weights, weightsFor } from '../../src/games/klondike/solver/shortening/weights.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { mapWeights } from './climb.ts';
import type { Measure, WeightFit } from './fit-weights.ts';

interface WonDeal {
  readonly position: KlondikePosition;
  readonly moves: Parameters<typeof shorten>[1];
}

/** One table serves all the rules of a draw, and `passLeft` counts only where passes are limited. */
const VARIANTS: readonly Partial<KlondikeRules>[] = [{}, { takeBack: true }, { takeBack: true, passes: 3 }];
const SOLVER_BUDGET = { states: 30_000, bytes: Infinity };
const NARROWEST_BEAM = 32;

/** Only the ratios matter, so `cardHome` stays as the unit. Weights that count per rank take short strides. */
const STRIDES: Weights = {
  cardHome: 0,
  rankHome: 40,
  passLeft: 120,
  stockTurn: 40,
  stockCard: 40,
  wasteCard: 40,
  wasteLowness: 4,
  wasteBlocker: 40,
  dealtCard: 40,
  dealtBlocker: 40,
  dealtHeight: 12,
  dealtOvershoot: 4,
};

function wonDeal(number: number, draw: KlondikeRules['draw']): WonDeal | undefined {
  const position = deal(numberedDeck(number), klondikeRules({ ...VARIANTS[number % VARIANTS.length], draw }));
  const decision = withoutPauses(decide(position, SOLVER_BUDGET));
  return decision.verdict === 'winnable' ? { position, moves: decision.moves } : undefined;
}

function movesAfter(beams: string, widest: number): Measure<WonDeal> {
  return {
    name: `Moves after ${beams}`,
    of: ({ position, moves }) => withoutPauses(shorten(position, moves, widest)).length,
  };
}

export function shorteningFit(draw: KlondikeRules['draw']): WeightFit<keyof Weights, WonDeal> {
  const table = weightsFor(klondikeRules({ draw }));
  return {
    table,
    neutral: { ...mapWeights(table, () => 0), cardHome: 100 },
    strides: STRIDES,
    dealOf: (number) => wonDeal(number, draw),
    cost: movesAfter('the narrowest beam', NARROWEST_BEAM),
    inUse: movesAfter('all the beams', Infinity),
    frame: [`${draw}: {`, '},'],
  };
}
