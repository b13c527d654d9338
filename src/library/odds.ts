import * as v from 'valibot';
import { PLAY_CHECKS } from '../advice/advice.ts';
import { tableAfter } from '../advice/unknown/after-moves.ts';
import { MOST_LAYOUTS, type Odds } from '../advice/unknown/odds.ts';
import { oddsWithin, type TimedOddsOptions } from '../advice/unknown/timed-odds.ts';
import { layoutOn } from '../engine/layout.ts';
import type { Move } from '../engine/move.ts';
import { rulesOf } from '../games/books.ts';
import { type Check, checkEach } from '../solver/check-options.ts';
import { AMOUNT } from '../solver/options.ts';
import { describeProblem } from '../wording/describe-problem.ts';
import { checkPosition, checkSketch } from './check-position.ts';
import { gameOf, PROBLEM_SOURCES } from './lookup.ts';
import type { AnyPosition, TableSketch } from './released-types.ts';

export interface OddsOptions extends TimedOddsOptions {
  /** Played first. They may not depend on an unknown card. */
  readonly moves?: readonly Move[];
}

const CHECKS: Record<keyof OddsOptions, Check> = {
  layouts: v.pipe(
    v.number(),
    v.integer(),
    v.minValue(1),
    v.maxValue(MOST_LAYOUTS),
    v.description(`a whole number from 1 to ${MOST_LAYOUTS}`),
  ),
  seed: PLAY_CHECKS.seed,
  timeLimitMs: AMOUNT,
  moves: v.pipe(v.array(v.string()), v.description('a list of moves')),
};

/** What a player with a perfect memory knows of a position, with null for each other card. */
export function sketchOf(position: AnyPosition): TableSketch {
  checkPosition(position);
  const game = gameOf(position.rules);
  const seen = game
    .piles(position)
    .flatMap((pile) => (pile.kind === 'stock' && pile.hasBeenSeen ? pile.cards.map(({ key }) => key) : []));
  return {
    rules: position.rules,
    ...layoutOn(game, position, ({ card, key, known }) => (known || seen.includes(key) ? card : null)),
  };
}

/** How many of the ways that the unknown cards can lie can be won, with every card seen. It holds the thread. */
export function odds(sketch: TableSketch, options: OddsOptions = {}): Odds {
  checkSketch(sketch);
  checkEach(options, CHECKS, 'The odds', '{ layouts: 200 }');
  const game = gameOf(sketch.rules);
  const table = tableAfter(game, { ...sketch, rules: rulesOf(sketch.rules) }, options.moves ?? []);
  if (!table.ok) throw new RangeError(describeProblem(table.error, 'en', PROBLEM_SOURCES));
  return oddsWithin(game, table.value, options, () => performance.now());
}
