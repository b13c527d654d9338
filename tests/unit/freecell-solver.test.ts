import { describe, expect, it } from 'vitest';
import { countHome } from '../../src/engine/building.ts';
import type { Move } from '../../src/engine/move.ts';
import { winnableDeals } from '../../src/games/freecell/advice/winnable.ts';
import { legalMoves, playLegal, whyIllegal } from '../../src/games/freecell/play.ts';
import { type FreeCellPosition, isWon } from '../../src/games/freecell/position.ts';
import {
  BOARD_WORDS,
  cardOfCode,
  HOME,
  NOTHING,
  packMove,
  SLOTS,
  writeBoard,
} from '../../src/games/freecell/solver/board.ts';
import { searchWin } from '../../src/games/freecell/solver/decide.ts';
import { explore } from '../../src/games/freecell/solver/explore.ts';
import { movesOf } from '../../src/games/freecell/solver/line.ts';
import { solver } from '../../src/games/freecell/solver/solver.ts';
import { searchStuck } from '../../src/games/freecell/solver/stuck.ts';
import { Sweep } from '../../src/games/freecell/solver/sweep.ts';
import { QUICK } from '../../src/games/freecell/solver/weights.ts';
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

function isWritten(position: FreeCellPosition, move: number): boolean {
  try {
    return movesOf(position, [move]).length > 0;
  } catch {
    return false;
  }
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

  it.each([0, 2 ** 18])('says unknown when %i bytes are too few', (bytes) => {
    expect(decide(numbered(11_982), { bytes })).toMatchObject({ verdict: 'unknown', ranOutOf: 'bytes' });
  });

  it('sweeps for a proof where the search has no room', () => {
    const budget = { ...AMPLE, bytes: 2 ** 21 };
    expect(withoutPauses(searchWin(numbered(11_982), budget)).end).toBe('bytes');
    expect(decide(numbered(11_982), budget).verdict).toBe('unwinnable');
    expect(decide(numbered(11_982), { ...budget, states: 30_000 })).toEqual({
      verdict: 'unknown',
      ranOutOf: 'states',
      states: 30_000,
    });
  });

  it.each([1, 2, 3, 4] as const)(
    'sweeps the very positions that the search reaches with %i cells',
    (cells) => {
      let lost = 0;
      for (let seed = 1; seed <= 100; seed++) {
        const position = crampedWith(seed, cells);
        const { end, states } = withoutPauses(explore(position, 52, QUICK, { ...AMPLE, states: 3000 }));
        if (end !== 'exhausted') continue;
        const sweep = new Sweep(position);
        sweep.advance(states + 1);
        expect([sweep.isOver, sweep.foundWin, sweep.states], `seed ${seed}`).toEqual([true, false, states]);
        lost++;
      }
      expect(lost).toBeGreaterThan(10);
    },
  );

  it('never sweeps a game that can be won to a loss', () => {
    const sweep = new Sweep(table('JC QC KC | JH QH KH', '', { C: 10, D: 13, H: 10, S: 13 }));
    sweep.advance(10_000);
    expect([sweep.foundWin, sweep.states > 1]).toEqual([true, true]);
    expect(decide(numbered(1941), { bytes: 2 ** 18 }).verdict).not.toBe('unwinnable');
  });

  it('writes out a move just when the rules allow it', () => {
    const tally = { true: 0, false: 0 };
    for (let seed = 1; seed <= 40; seed++) {
      const first = crampedWith(seed, 4);
      const position = after(first, movesOf(first, []));
      const board = new Uint8Array(BOARD_WORDS * 4);
      writeBoard(board, 0, position);
      for (let from = 0; from < 8; from++) {
        for (let card = board[SLOTS + from]; card !== NOTHING; card = board[card]) {
          for (let to = 0; to <= HOME; to++) {
            const target = to === HOME ? 'f' : to < 8 ? to + 1 : `c${to - 7}`;
            const isLegal = whyIllegal(position, `${cardOfCode(card)}-${target}`) === undefined;
            expect(isWritten(position, packMove(card, from, to))).toBe(isLegal);
            tally[String(isLegal)]++;
          }
        }
      }
    }
    expect(Math.min(tally.true, tally.false)).toBeGreaterThan(100);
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
