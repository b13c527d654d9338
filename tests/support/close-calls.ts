import { Random } from '../../src/cards/random.ts';
import type { KlondikePosition } from '../../src/games/klondike/position.ts';
import type { KlondikeRules } from '../../src/games/klondike/rules.ts';
import { mostHomeOf } from './solving.ts';
import { midGamePosition, tightPosition, withTwoExchanged } from './tight-positions.ts';

const STATES = 500;
const NEIGHBOURS = 12;

/**
 * Seeded positions, each with the most cards home that the solver claims for it.
 *
 * Most positions are won in many ways, which hides a shortcut that drops one of them. So each lost position is
 * followed by some that differ from it in two cards: these are lost too, or won only narrowly.
 */
export function* closeCalls(rules: KlondikeRules, seed: number, count: number, lowest: number) {
  const random = new Random(seed);
  const fresh = () =>
    random.below(16) ? tightPosition(rules, random, lowest) : midGamePosition(rules, random);
  let lost: KlondikePosition | undefined;
  let neighboursLeft = 0;
  const skipNeighbours = () => (neighboursLeft = 0);
  for (let given = 0; given < count;) {
    const isFresh = neighboursLeft === 0;
    const position = isFresh ? fresh() : withTwoExchanged(lost!, random);
    if (!isFresh) neighboursLeft--;
    const most = mostHomeOf(position, STATES);
    if (most === undefined) continue;
    if (most < 52) lost = position;
    if (most < 52 && isFresh) neighboursLeft = NEIGHBOURS;
    given++;
    const verdict = most === 52 ? ('winnable' as const) : ('unwinnable' as const);
    yield { position, most, verdict, skipNeighbours };
  }
}
