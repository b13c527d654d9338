import { describe, expect, it } from 'vitest';
import { type Card, rankOf } from '../../src/cards/card.ts';
import { Random } from '../../src/cards/random.ts';
import { shuffled } from '../../src/cards/shuffle.ts';
import type { Move } from '../../src/engine/move.ts';
import { winnableDeals } from '../../src/games/spider/advice/winnable.ts';
import { legalMoves } from '../../src/games/spider/play.ts';
import { isWon, type SpiderPosition } from '../../src/games/spider/position.ts';
import { spiderCards, SUIT_COUNTS } from '../../src/games/spider/rules.ts';
import { Board, layoutOf } from '../../src/games/spider/solver/board.ts';
import { DEAL } from '../../src/games/spider/solver/codes.ts';
import { Exhaustive } from '../../src/games/spider/solver/exhaustive.ts';
import { after, codeOf, moveOf } from '../../src/games/spider/solver/line.ts';
import { solver } from '../../src/games/spider/solver/solver.ts';
import { searchStuck } from '../../src/games/spider/solver/stuck.ts';
import { SOLVING_WEIGHTS } from '../../src/games/spider/solver/weights.ts';
import type { Decision } from '../../src/solver/outcome.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { hiddenCards, numbered, rulesOf, runTo, sketch } from '../support/spider.ts';

/** Three or four sets in two suits, cut into short runs over all ten columns. Many can be won. */
function loosePosition(seed: number): SpiderPosition {
  const random = new Random(seed);
  const cards = spiderCards(rulesOf(2))
    .slice(0, 13 * (3 + (seed % 2)))
    .toReversed();
  const stock = Array.from({ length: seed % 3 === 0 ? 10 : 0 }, () =>
    cards.splice(random.below(cards.length), 1),
  );
  const runs: string[] = [];
  while (cards.length > 0) runs.push(cards.splice(0, 1 + random.below(2)).join(' '));
  const mixed = shuffled(runs, random);
  const columns = Array.from({ length: 10 }, (_, place) => {
    const [lowest, ...rest] = mixed.filter((_run, index) => index % 10 === place);
    return rest.length > 0 && random.below(2) === 0
      ? `${lowest} | ${rest.join(' ')}`
      : `${lowest} ${rest.join(' ')}`;
  });
  return sketch(columns, stock.join(' '));
}

/** Four sets with mostly odd ranks on top and in the stock, so that few moves are open and many games are lost. */
function tightPosition(seed: number): SpiderPosition {
  const random = new Random(seed);
  const cards = shuffled(spiderCards(rulesOf(2)).slice(0, 52), random);
  const take = (): Card => {
    const odd = cards.findIndex((card) => rankOf(card) % 2 === 1);
    return cards.splice(random.below(12) === 0 ? 0 : odd, 1)[0]!;
  };
  const tops = Array.from({ length: 10 }, take);
  const stock = Array.from({ length: seed % 3 === 0 ? 10 : 0 }, take);
  const columns = tops.map((top, place) => {
    const below = cards.filter((_, index) => index % 10 === place).join(' ');
    return random.below(2) === 0 ? `${below} | ${top}` : `${below} ${top}`;
  });
  return sketch(columns, stock.join(' '));
}

/** Tries everything by the game's own rules, with no pruning. Gives nothing if there are too many positions. */
function canReach(
  start: SpiderPosition,
  isGoal: (position: SpiderPosition) => boolean,
  most: number,
): boolean | undefined {
  const seen = new Set<string>();
  const waiting = [start];
  for (const position of waiting) {
    if (isGoal(position)) return true;
    if (waiting.length > most) return undefined;
    for (const move of legalMoves(position)) {
      const next = after(position, move);
      const key = `${next.stock.length} ${next.columns.map(({ faceDown, faceUp }) => faceDown.length + faceUp.join('')).join()}`;
      if (!seen.has(key)) waiting.push(next);
      seen.add(key);
    }
  }
  return false;
}

const BUDGET = { states: 60_000, bytes: 2 ** 27 };
const decide = (position: SpiderPosition, budget = BUDGET): Decision =>
  withoutPauses(solver.decide(position, budget));
const wins = (position: SpiderPosition, moves: Move[]): boolean => isWon(moves.reduce(after, position));
const movesOf = (decision: Decision): Move[] => (decision.verdict === 'winnable' ? decision.moves : []);
const boardOf = (position: SpiderPosition): Board => new Board(layoutOf(position), SOLVING_WEIGHTS);
const LOOSE = Array.from({ length: 80 }, (_, seed) => loosePosition(seed));
const TIGHT = Array.from({ length: 100 }, (_, seed) => tightPosition(seed));

describe('the board', () => {
  it.each(SUIT_COUNTS)('keeps in step with the rules along a win in %i suits', (suits) => {
    let position = numbered(winnableDeals(rulesOf(suits))[0]!, suits);
    const board = boardOf(position);
    for (const move of movesOf(decide(position))) {
      const listed = [...board.shifts.subarray(0, board.listShifts(true)), ...(board.canDeal ? [DEAL] : [])];
      expect(new Set(listed.map((code) => moveOf(position, code)))).toEqual(new Set(legalMoves(position)));
      board.play(codeOf(position, move));
      position = after(position, move);
      expect(board.cost).toBe(boardOf(position).cost);
    }
    expect(board.setsLeft).toBe(0);
  });
});

describe('the solver', () => {
  it('calls lost what a plain search finds lost', () => {
    const lost = TIGHT.filter((position) => canReach(position, isWon, 150) === false);
    expect(lost.length).toBeGreaterThan(15);
    expect(lost.some(({ stock }) => stock.length > 0)).toBe(true);
    for (const position of lost) expect(decide(position).verdict).toBe('unwinnable');
  });

  it('never exhausts a position that can be won', () => {
    const won = LOOSE.filter((position) =>
      wins(position, movesOf(decide(position, { ...BUDGET, states: 2000 }))),
    );
    expect(won.length).toBeGreaterThan(15);
    for (const position of won) {
      const search = new Exhaustive(boardOf(position), ({ setsLeft }) => setsLeft === 0);
      search.advance(5000);
      expect(search.isOver && search.line === undefined).toBe(false);
    }
  });

  it('proves a loss some moves before a dead end', () => {
    const random = new Random(1);
    const line = [numbered(1, 4)];
    for (
      let moves = legalMoves(line[0]!);
      line.length < 60 && moves.length > 0;
      moves = legalMoves(line.at(-1)!)
    ) {
      line.push(after(line.at(-1)!, moves[random.below(moves.length)]!));
    }
    expect(decide(line.find(({ stock }) => stock.length === 0)!).verdict).toBe('unwinnable');
  });

  it('holds back a suit whose cards are needed to deal the last row', () => {
    const position = sketch([runTo(2), 'AS', 'KH QH JH'], 'TH 9H 8H 7H 6H 5H 4H 3H 2H AH');
    expect(wins(position, movesOf(decide(position)))).toBe(true);
    expect(decide(after(position, 'AS-1')).verdict).toBe('unwinnable');
  });

  it('wins a won game with no moves', () => {
    expect(decide(sketch([]))).toEqual({ verdict: 'winnable', moves: [], states: 0 });
  });

  it('keeps to its budget, and says what ran out', () => {
    for (const states of [0, 1, 333]) {
      expect(decide(numbered(1, 4), { ...BUDGET, states })).toEqual({
        verdict: 'unknown',
        ranOutOf: 'states',
        states,
      });
    }
    expect(decide(numbered(1, 4), { ...BUDGET, bytes: 1000 })).toMatchObject({ ranOutOf: 'bytes' });
  });

  it('gives the same answer while another search is under way', () => {
    const [search, other] = [solver.decide(numbered(1, 2), BUDGET), solver.decide(numbered(2, 4), BUDGET)];
    let step = search.next();
    for (; !step.done; step = search.next()) other.next();
    expect(step.value).toEqual(decide(numbered(1, 2)));
  });

  it('shortens a line with a detour', () => {
    const position = sketch([runTo(3), '2S AS']);
    expect(withoutPauses(solver.shorten(position, ['AS-3', '2S-4', 'AS-4', '2S-1']))).toEqual(['2:2S-1']);
  });

  it.each(SUIT_COUNTS)('wins a sample of the listed deals in %i suits, also when shortened', (suits) => {
    const listed = winnableDeals(rulesOf(suits));
    expect(new Set(listed).size).toBeGreaterThanOrEqual(300);
    for (const number of listed.filter((_, index) => index % 100 === 99)) {
      const position = numbered(number, suits);
      const moves = movesOf(decide(position));
      const shorter = withoutPauses(solver.shorten(position, moves));
      expect([wins(position, moves), wins(position, shorter)]).toEqual([true, true]);
      expect(shorter.length).toBeLessThanOrEqual(moves.length);
    }
  });
});

describe('stuck', () => {
  it('agrees with a plain search', () => {
    const answers = TIGHT.flatMap((start) => {
      const hasMovedOn = (now: SpiderPosition): boolean =>
        hiddenCards(now) < hiddenCards(start) ||
        now.stock.length < start.stock.length ||
        now.finished.length > start.finished.length;
      const canMoveOn = canReach(start, hasMovedOn, 150);
      return canMoveOn === undefined ? [] : [{ plain: !canMoveOn, found: withoutPauses(searchStuck(start)) }];
    });
    expect(answers.filter(({ plain }) => plain).length).toBeGreaterThan(3);
    expect(answers.filter(({ plain, found }) => plain !== found)).toEqual([]);
  });

  it('comes when too few cards are left for a row, and none is hidden', () => {
    const row = 'TH 9H 8H 7H 6H 5H 4H 3H 2H AH';
    expect(withoutPauses(searchStuck(sketch(['KH QH JH'], row)))).toBe(true);
    expect(withoutPauses(searchStuck(sketch(['KH | QH JH'], row)))).toBe(false);
  });
});
