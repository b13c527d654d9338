import { expect, test } from 'vitest';
import { winnableDeals } from '../../src/games/pyramid/advice/winnable.ts';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { legalMoves } from '../../src/games/pyramid/play.ts';
import { deal, isWon, type PyramidPosition } from '../../src/games/pyramid/position.ts';
import { solver } from '../../src/games/pyramid/solver/solver.ts';
import { searchStuck } from '../../src/games/pyramid/solver/stuck.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { NO_LIMIT, played, RULE_SETS, smallPosition, USUAL } from '../support/pyramid.ts';

function reaches(
  position: PyramidPosition,
  goal: (reached: PyramidPosition) => boolean,
  seen = new Set<string>(),
): boolean {
  const key = [position.pyramid, position.stock, position.waste, position.pass].join('|');
  if (seen.has(key)) return false;
  seen.add(key);
  return goal(position) || legalMoves(position).some((move) => reaches(played(position, [move]), goal, seen));
}

test.each(RULE_SETS)('agrees with a plain search: $passes passes, clear $clear', (rules) => {
  const verdicts = new Set<string>();
  for (let seed = 1; seed <= 30; seed++) {
    const position = smallPosition(seed, rules);
    const decision = withoutPauses(solver.decide(position, NO_LIMIT));
    verdicts.add(decision.verdict);
    expect(decision.verdict).toBe(reaches(position, isWon) ? 'winnable' : 'unwinnable');
    const canGoOn = reaches(position, (next) => isWon(next) || next.removed.length > position.removed.length);
    expect(withoutPauses(searchStuck(position))).toBe(!canGoOn);
    if (decision.verdict !== 'winnable') continue;
    const short = withoutPauses(solver.shorten(position, decision.moves));
    expect(isWon(played(position, short))).toBe(true);
    expect(short.length).toBeLessThanOrEqual(decision.moves.length);
  }
  expect(verdicts.size).toBe(2);
});

test.each(RULE_SETS)('listed deals are won: $passes passes, clear $clear', (rules) => {
  const sample = winnableDeals(rules).filter((_, index) => index % 50 === 0);
  expect(sample.length).toBeGreaterThan(0);
  for (const number of sample) {
    const position = deal(numberedDeck(number), rules);
    const decision = withoutPauses(solver.decide(position, NO_LIMIT));
    expect(decision.verdict === 'winnable' && isWon(played(position, decision.moves))).toBe(true);
  }
});

test.each(['states', 'bytes'] as const)('gives no verdict when it runs out of %s', (ranOutOf) => {
  const position = deal(numberedDeck(winnableDeals(USUAL)[0]!), USUAL);
  expect(withoutPauses(solver.decide(position, { ...NO_LIMIT, [ranOutOf]: 5 }))).toMatchObject({
    verdict: 'unknown',
    ranOutOf,
  });
});
