// What a ranking must say, checked against the hint and the solver.
import { expect } from 'vitest';
import { solve } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { after } from './positions.ts';

/** Gives the ranking, once it is seen to hold every legal move and to agree with the hint and its alternatives. */
export function checkedRanking(position, options = {}) {
  const game = gameOf(position.rules);
  const view = game.viewOf(position);
  const ranking = withoutPauses(game.adviser.rank(view, options));
  expect(ranking.map(({ move }) => move).toSorted()).toEqual(game.legalMoves(position).toSorted());

  const advice = withoutPauses(game.adviser.advise(view, { ...options, wantsOthers: true }));
  const piles = (move) => game.piles(after(position, [move])).filter(({ kind }) => kind !== 'discard');
  const hinted = advice.plans.map(([step]) =>
    ranking.find(({ move }) => JSON.stringify(piles(move)) === JSON.stringify(piles(step.moves[0]))),
  );
  if (hinted.length === 0) return ranking;
  expect(hinted[0]).toBe(ranking[0]);
  expect(hinted.map(({ winChance }) => winChance)).toEqual([advice.winChance, ...advice.otherChances]);
  return ranking;
}

/** The positions must be small enough to decide, and some must have both winning and losing moves. */
export function expectSolversVerdicts(positions): void {
  const mixed = positions.filter((position) => {
    const ranking = checkedRanking(position);
    const wins = ranking.map(
      ({ move }) => solve(after(position, [move]), { verdictOnly: true }).verdict === 'winnable',
    );
    const winners = wins.filter(Boolean).length;
    expect(ranking.map(({ winChance, place }) => [winChance, place])).toEqual(
      wins.map((isWin) => (isWin ? [1, 1] : [0, winners + 1])),
    );
    return winners > 0 && winners < wins.length;
  });
  expect(mixed.length).toBeGreaterThan(2);
}
