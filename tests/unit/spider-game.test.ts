import { describe, expect, it } from 'vitest';
import { type Advice, firstAdvance, movesOfPlan } from '../../src/advice/advice.ts';
import { adviser } from '../../src/games/spider/advice/adviser.ts';
import { winnableDeals } from '../../src/games/spider/advice/winnable.ts';
import { type Card, rankOf, RANKS } from '../../src/cards/card.ts';
import { Random } from '../../src/cards/random.ts';
import { shuffled } from '../../src/cards/shuffle.ts';
import type { Move } from '../../src/games/move.ts';
import { game } from '../../src/games/spider/game.ts';
import { legalMoves, play } from '../../src/games/spider/play.ts';
import {
  deal,
  isWon,
  numberedDeck,
  type Piece,
  type SpiderPosition,
  viewOf,
} from '../../src/games/spider/position.ts';
import { spiderCards, type SpiderRules, SUIT_COUNTS } from '../../src/games/spider/rules.ts';
import type { Decision } from '../../src/solver/outcome.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { Board, layoutOf } from '../../src/games/spider/solver/board.ts';
import { DEAL } from '../../src/games/spider/solver/codes.ts';
import { Exhaustive } from '../../src/games/spider/solver/exhaustive.ts';
import { after, codeOf, moveOf } from '../../src/games/spider/solver/line.ts';
import { solver } from '../../src/games/spider/solver/solver.ts';
import { searchStuck } from '../../src/games/spider/solver/stuck.ts';
import { SOLVING_WEIGHTS } from '../../src/games/spider/solver/weights.ts';

function rulesOf(suits: SpiderRules['suits']): SpiderRules {
  return { game: 'spider', suits, scoring: 'standard' };
}

function numbered(number: number, suits: SpiderRules['suits']): SpiderPosition {
  return deal(numberedDeck(number, rulesOf(suits)), rulesOf(suits));
}

/** From the king down to this rank. */
function runTo(rank: number, suit = 'S'): string {
  return RANKS.slice(rank - 1)
    .toReversed()
    .map((letter) => letter + suit)
    .join(' ');
}

/** A column is `hidden cards | open cards`, and those left out are empty. The missing sets count as finished. */
function sketch(columns: readonly string[], stock = ''): SpiderPosition {
  const copies = new Map<string, number>();
  const pieces = (text = ''): Piece[] =>
    (text.match(/\w\w/gu) ?? []).map((card): Piece => {
      copies.set(card, (copies.get(card) ?? 0) + 1);
      return `${card as Card}${copies.get(card)!}`;
    });
  const table = Array.from({ length: 10 }, (_, place) => {
    const parts = (columns[place] ?? '').split('|');
    return { faceDown: pieces(parts.at(-2)), faceUp: pieces(parts.at(-1)) };
  });
  const dealt = pieces(stock);
  const inPlay = [...copies.values()].reduce((sum, count) => sum + count, 0);
  const gone = pieces(spiderCards(rulesOf(2)).slice(inPlay).join(' '));
  return { rules: rulesOf(2), columns: table, stock: dealt, finished: gone, score: 500 };
}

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

function hiddenCards({ columns }: SpiderPosition): number {
  return columns.flatMap(({ faceDown }) => faceDown).length;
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

const ROW = 'AS 2S 3S 4S 5S 6S 7S 8S 9S TS';
const OTHERS = Array<string>(9).fill('KH');
const cardsOf = (position: SpiderPosition, column: number): string =>
  viewOf(position).columns[column - 1]!.faceUp.join(' ');

describe('the deal', () => {
  it.each(SUIT_COUNTS)('lays out 54 of 104 cards in %i suits', (suits) => {
    const { columns, stock, score } = numbered(1, suits);
    expect(columns.map(({ faceDown }) => faceDown.length)).toEqual([5, 5, 5, 5, 4, 4, 4, 4, 4, 4]);
    expect(columns.every(({ faceUp }) => faceUp.length === 1)).toBe(true);
    const pieces = [...stock, ...columns.flatMap(({ faceDown, faceUp }) => [...faceDown, ...faceUp])];
    expect(new Set(pieces).size).toBe(104);
    expect(new Set(pieces.map((piece) => piece.slice(0, 2))).size).toBe(13 * suits);
    expect(score).toBe(500);
  });
});

describe('moves', () => {
  const table = sketch(['QH | 9S 8S 7S', 'TH', '9H 8S', '5H', '5H', '6S'], ROW);

  it.each<[Move, string]>([
    ['d', 'column-empty'],
    ['1:9S-11', 'no-such-column'],
    ['0:9S-2', 'no-such-column'],
    ['1:QH-7', 'card-not-there'],
    ['2:9S-7', 'card-not-there'],
    ['5H-6', 'ambiguous-source'],
    ['3:9H-2', 'not-one-suit'],
    ['1:7S-1', 'already-there'],
    ['1:8S-2', 'not-one-lower'],
  ])('refuses %s as %s', (move, code) => {
    expect(play(table, move)).toMatchObject({ ok: false, error: { code } });
  });

  it('refuses a row without a stock, and any move after a win', () => {
    expect(play(sketch(['KS', ...OTHERS]), 'd')).toMatchObject({ error: { code: 'nothing-to-turn' } });
    expect(play(sketch([]), 'd')).toMatchObject({ error: { code: 'game-won' } });
  });

  it('moves a run onto any suit, turns the card below and charges a point', () => {
    const next = after(table, '9S-2');
    expect([cardsOf(next, 1), cardsOf(next, 2), next.score]).toEqual(['QH', 'TH 9S 8S 7S', 499]);
  });

  it('takes the twin that can move', () => {
    expect(cardsOf(after(sketch(['8S 3H 8S', '9H']), '1:8S-2'), 1)).toBe('8S 3H');
    expect(cardsOf(after(sketch(['8S 3H', '8S', '9H']), '8S-3'), 2)).toBe('');
  });

  it('lists exactly the moves that can be played', () => {
    const tried = viewOf(table).columns.flatMap(({ faceUp }, from) =>
      faceUp.flatMap((card) => table.columns.map((_, to): Move => `${from + 1}:${card}-${to + 1}`)),
    );
    expect(legalMoves(table)).toEqual(tried.filter((move) => play(table, move).ok));
  });

  it('deals a row from the left', () => {
    const next = after(sketch(['KS', ...OTHERS], ROW), 'd');
    expect([cardsOf(next, 1), cardsOf(next, 10), next.stock, next.score]).toEqual([
      'KS AS',
      'KH TS',
      [],
      499,
    ]);
  });
});

describe('a finished suit', () => {
  it('leaves the table for 100 points, and the last one wins', () => {
    const next = after(sketch([runTo(3), '2S AS']), '2S-1');
    expect([isWon(next), next.score]).toEqual([true, 599]);
  });

  it('may be finished by a row, and turns the card below', () => {
    const next = after(sketch([`4H | ${runTo(2)}`, ...OTHERS], ROW), 'd');
    expect([cardsOf(next, 1), next.score]).toEqual(['4H', 599]);
  });

  it('needs one suit', () => {
    expect(cardsOf(after(sketch([runTo(2), 'AH']), 'AH-1'), 1)).toBe(`${runTo(2)} AH`);
  });

  it('scores nothing when scoring is off', () => {
    const start = sketch([runTo(2), 'AS']);
    expect(after({ ...start, rules: { ...start.rules, scoring: 'none' }, score: 0 }, 'AS-1').score).toBe(0);
  });
});

describe('gestures', () => {
  it.each([
    ['the longest run of its suit', ['2H 7S', '8H', '8S', '9S 8S'], '1:7S-4'],
    ['another suit before an empty column', ['2H 7S', '', '8H'], '1:7S-3'],
    ['an empty column last', ['2H 7S', '4H'], '1:7S-3'],
  ])('a tap chooses %s', (_, columns, move) => {
    expect(game.tap(sketch(columns), '7S1')).toEqual({ ok: true, value: move });
  });

  it.each([
    ['needs-higher', ['7S']],
    ['needs-higher', ['2H 7S', ...OTHERS]],
    ['not-one-suit', ['7S 6H', '8S']],
    ['not-one-suit', ['7S 6H']],
    ['card-face-down', ['7S | 6H', '8S']],
  ])('a tap is refused as %s', (code, columns) => {
    expect(game.tap(sketch(columns), '7S1')).toMatchObject({ error: { code } });
  });

  it('drops only on columns, and never takes a finished card back', () => {
    const position = sketch(['7S', '8H']);
    const pile = (id: string) => game.piles(position).find((other) => other.id === id)!;
    expect(game.drop(position, '7S1', pile('column-2'))).toEqual({ ok: true, value: '1:7S-2' });
    expect(game.locate(position, '7S-2')).toEqual({ key: '7S1', to: 'column-2' });
    expect(game.drop(position, '7S1', pile('discard'))).toMatchObject({ error: { code: 'only-columns' } });
    expect(game.drop(position, position.finished[0]!, pile('column-3'))).toMatchObject({
      error: { code: 'stays-home' },
    });
  });
});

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

const adviceOn = (position: SpiderPosition, wantsOthers = false): Advice =>
  withoutPauses(adviser.advise(viewOf(position), { wantsOthers }));
const unseenCards = (position: SpiderPosition): number => hiddenCards(position) + position.stock.length;
/** No move raises it, so a line that lowers it cannot be part of a circle. */
const workLeft = (position: SpiderPosition): number => unseenCards(position) - position.finished.length;

function reshuffled(position: SpiderPosition): SpiderPosition {
  const unseen = shuffled(
    [...position.stock, ...position.columns.flatMap(({ faceDown }) => faceDown)],
    new Random(1),
  );
  const columns = position.columns.map(({ faceDown, faceUp }) => ({
    faceDown: unseen.splice(0, faceDown.length),
    faceUp,
  }));
  return { ...position, columns, stock: unseen };
}

describe('following the hints', () => {
  it.each(SUIT_COUNTS)('moves on for good with every plan in %i suits, and stops at a new card', (suits) => {
    let position = numbered(2, suits);
    for (let { plans } = adviceOn(position, true); plans[0]; { plans } = adviceOn(position, true)) {
      expect(new Set(plans.map((plan) => plan[0]!.moves.join())).size).toBe(plans.length);
      expect(plans.length).toBeLessThanOrEqual(4);
      for (const plan of plans) {
        expect(unseenCards(movesOfPlan(plan).slice(0, -1).reduce(after, position))).toBe(
          unseenCards(position),
        );
        expect(workLeft(firstAdvance(plan).reduce(after, position))).toBeLessThan(workLeft(position));
      }
      position = firstAdvance(plans[0]).reduce(after, position);
    }
    expect(adviceOn(position).prospect).toBe(isWon(position) ? 'proven-win' : 'proven-loss');
  });

  it('wins most deals in one suit', () => {
    const won = [11, 12, 13, 14, 15].filter((number) => {
      let position = numbered(number, 1);
      for (let [plan] = adviceOn(position).plans; plan; [plan] = adviceOn(position).plans) {
        position = movesOfPlan(plan).reduce(after, position);
      }
      return isWon(position);
    });
    expect(won.length).toBeGreaterThanOrEqual(3);
  });

  it('gives the same hints and true reasons, whatever the unseen cards are', () => {
    let position = numbered(3, 2);
    for (let asked = 0; asked < 15; asked++) {
      const advice = adviceOn(position);
      const moves = movesOfPlan(advice.plans[0]!);
      expect(adviceOn(reshuffled(position))).toEqual(advice);
      expect(adviceOn(position, true).plans[0]).toEqual(advice.plans[0]);
      expect(adviser.planOf(reshuffled(position), moves)).toEqual(advice.plans[0]);
      expect(advice.winChance * (1 - advice.winChance)).toBeGreaterThan(0);
      position = moves.reduce(after, position);
    }
  });
});

describe('a hint', () => {
  const row = 'TH 9H 8H 7H 6H 5H 4H 3H 2H AH';

  it('spreads a suit out for the last row instead of finishing it', () => {
    const position = sketch([runTo(2), 'AS', 'KH QH JH'], row);
    const plan = adviceOn(position).plans[0]!;
    expect(plan.at(-1)).toEqual({ moves: ['d'], reason: { code: 'deal-row' }, advances: true });
    expect(plan.map(({ reason }) => reason.code)).toContain('fills-for-deal');
    expect(adviceOn(after(position, 'AS-1'))).toEqual({ plans: [], winChance: 0, prospect: 'proven-loss' });
  });

  it('proves the win once every card is in sight', () => {
    expect(adviceOn(sketch([runTo(3), 'AS 2S']))).toMatchObject({ winChance: 1, prospect: 'proven-win' });
    expect(adviceOn(sketch([])).plans).toEqual([]);
  });

  it('says what each move does', () => {
    const position = sketch(['3H 4H | 7S 2H', '8S 5H', '6H', '9H', '3S']);
    const plan = adviser.planOf(position, ['5H-3', '8S-4', '2H-5', '7S-4']);
    expect(plan.map(({ reason }) => reason)).toEqual([
      { code: 'joins-suit', card: '5H', next: '6H' },
      { code: 'empties-column', column: 2 },
      { code: 'frees-card', card: '7S' },
      { code: 'turns-card', column: 1 },
    ]);
    expect(plan.map(({ advances }) => advances)).toEqual([false, false, false, true]);
  });
});
