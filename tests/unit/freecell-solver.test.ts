import { describe, expect, it } from 'vitest';
import { countHome } from '../../src/engine/building.ts';
import type { Move } from '../../src/engine/move.ts';
import { winnableDeals } from '../../src/games/freecell/advice/winnable.ts';
import { legalMoves, playLegal } from '../../src/games/freecell/play.ts';
import { type FreeCellPosition, isWon } from '../../src/games/freecell/position.ts';
import { solver } from '../../src/games/freecell/solver/solver.ts';
import { searchStuck } from '../../src/games/freecell/solver/stuck.ts';
import type { Budget, Decision } from '../../src/solver/outcome.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { after, crampedWith, numbered, numberedWith, RULES, table } from '../support/freecell.ts';

const AMPLE = { states: Infinity, bytes: 2 ** 28 };

function decide(position: FreeCellPosition, budget: Partial<Budget> = {}): Decision {
  return withoutPauses(solver.decide(position, { ...AMPLE, ...budget }));
}

function winOf(position: FreeCellPosition): Move[] {
  const decision = decide(position);
  if (decision.verdict !== 'winnable') throw new Error(`Expected a win, got ${decision.verdict}`);
  return decision.moves;
}

/** Every legal move of the real rules, with no pruning. It gives up on a position with too many successors. */
function mostHomeByPlainSearch(first: FreeCellPosition): number | undefined {
  const seen = new Set<string>();
  const waiting = [first];
  let most = 0;
  for (let position = waiting.pop(); position !== undefined && most < 52; position = waiting.pop()) {
    const key = `${position.columns.map(String).toSorted().join('|')}/${position.cells.map(String).toSorted().join()}`;
    if (seen.has(key)) continue;
    if (seen.add(key).size > 200) return undefined;
    most = Math.max(most, countHome(position.foundations));
    for (const move of legalMoves(position).toReversed()) waiting.push(playLegal(position, move));
  }
  return most;
}

describe('the FreeCell solver', () => {
  it.each([
    [4, 400],
    [3, 200],
    [2, 200],
    [1, 60],
  ] as const)('agrees with a plain search on what is won, lost and stuck with %i cells', (cells, seeds) => {
    const tally = { won: 0, lost: 0, stuck: 0 };
    for (let seed = 1; seed <= seeds; seed++) {
      const position = crampedWith(seed, cells);
      const decision = decide(position, { states: 5000 });
      // A win proves itself, and would take the plain search far longer than a loss.
      const most =
        decision.verdict === 'winnable'
          ? countHome(after(position, decision.moves).foundations)
          : mostHomeByPlainSearch(position);
      if (most === undefined) continue;
      const isStuck = most === countHome(position.foundations);
      expect(decision.verdict, `seed ${seed}`).toBe(most === 52 ? 'winnable' : 'unwinnable');
      expect(withoutPauses(searchStuck(position)), `seed ${seed}`).toBe(isStuck);
      tally[most === 52 ? 'won' : isStuck ? 'stuck' : 'lost']++;
    }
    expect(Math.min(...Object.values(tally)), JSON.stringify(tally)).toBeGreaterThanOrEqual(8);
  });

  it('proves deal 11982 impossible, and leaves only it off the list', () => {
    expect(decide(numbered(11_982)).verdict).toBe('unwinnable');
    expect(winnableDeals(RULES)).not.toContain(11_982);
    expect(new Set(winnableDeals(RULES)).size).toBe(31_999);
  });

  it('wins a sample of the list', () => {
    for (const number of winnableDeals(RULES).filter((_, index) => index % 100 === 0)) {
      expect(isWon(after(numbered(number), winOf(numbered(number)))), `deal ${number}`).toBe(true);
    }
  });

  it.each([1, 2, 3] as const)('wins a sample of the list for %i cells', (cells) => {
    const listed = winnableDeals({ ...RULES, cells });
    expect(new Set(listed).size).toBe(500);
    for (const number of listed.filter((_, index) => index % 25 === 0)) {
      const first = numberedWith(number, cells);
      expect(isWon(after(first, winOf(first))), `deal ${number}`).toBe(true);
    }
  });

  // fc-solve, moving single cards, gives the same verdicts.
  it.each([
    [2, 3],
    [3, 32],
    [4, 169],
  ])('needs exactly %i cells for deal %i', (cells, number) => {
    expect(decide(numberedWith(number, cells)).verdict).toBe('winnable');
    expect(decide(numberedWith(number, cells - 1)).verdict).toBe('unwinnable');
  });

  it('needs no moves for a game that is won, and does not call it stuck', () => {
    const won = table('', '', { C: 13, D: 13, H: 13, S: 13 });
    expect(winOf(won)).toEqual([]);
    expect(withoutPauses(searchStuck(won))).toBe(false);
  });

  it.each([0, 1, 200, 5000])('says unknown after exactly %i states', (states) => {
    expect(decide(numbered(11_982), { states })).toEqual({ verdict: 'unknown', ranOutOf: 'states', states });
  });

  it.each([0, 2 ** 20])('says unknown when %i bytes are too few', (bytes) => {
    expect(decide(numbered(11_982), { bytes })).toMatchObject({ verdict: 'unknown', ranOutOf: 'bytes' });
  });

  it('keeps searches apart that are under way together', () => {
    const lost = numbered(11_982);
    const budget = { ...AMPLE, states: 8000 };
    const alone = [decide(lost, budget), decide(numbered(1))];
    const paused = solver.decide(lost, budget);
    let step = paused.next();
    for (; !step.done; step = paused.next()) expect(decide(numbered(1))).toEqual(alone[1]);
    expect(step.value).toEqual(alone[0]);
  });

  it('shortens a win, and yields only wins on the way', () => {
    const position = numbered(2);
    const found = winOf(position);
    const lines = [...new Set(solver.shorten(position, found))];
    for (const line of lines) expect(isWon(after(position, line))).toBe(true);
    expect(lines.at(-1)!.length).toBeLessThan(found.length);
  });
});
