import { describe, expect, it } from 'vitest';
import { isSettled, lostAt, searchFate } from '../../src/advice/fate.ts';
import { Random } from '../../src/cards/random.ts';
import { playLine } from '../../src/engine/line.ts';
import { GREEDY, playPlainly } from '../../src/games/klondike/advice/plain-player.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { autoplay, deal, makeMoves, parseMoves, review, solve } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { summarise } from '../../src/wording/review.ts';
import { kabal } from '../support/command.ts';
import { after, RULE_SETS } from '../support/positions.ts';
import { valueOf } from '../support/results.ts';
import { IS_THOROUGH } from '../support/thorough.ts';
import { BLUNDERED, THROWN_AWAY } from '../support/thrown-away.ts';

const first = deal(THROWN_AWAY.deal, THROWN_AWAY.rules);
const thrownAway = valueOf(parseMoves(THROWN_AWAY.moves));
const isWinnable = (position) => solve(position, { verdictOnly: true }).verdict === 'winnable';

function greedyMoves(position) {
  const moves = [];
  playPlainly(position, GREEDY, new Random(0), (move) => moves.push(move));
  return moves;
}

describe('the move that lost the game', () => {
  it('is the first after which the solver finds no win, in every rule set', () => {
    let lostGames = 0;
    for (const [index, rules] of RULE_SETS.entries()) {
      for (const number of [index + 1, index + 101]) {
        const moves = greedyMoves(deal(number, rules));
        const positions = valueOf(playLine(klondike, deal(number, rules), moves));
        const fate = withoutPauses(searchFate(gameOf(rules), positions, { states: 1e6, bytes: 2 ** 27 }));
        const firstLost = positions.findIndex((position) => !isWinnable(position));
        expect(isSettled(fate, moves.length)).toBe(true);
        expect(lostAt(fate), `deal ${number}`).toBe(firstLost > 0 ? firstLost : null);
        if (firstLost > 0) lostGames++;
      }
    }
    expect(lostGames).toBeGreaterThan(5);
  });

  it('is named as a mistake, with a better move that keeps the win', () => {
    const [start, moves] = [deal(BLUNDERED.deal, BLUNDERED.rules), valueOf(parseMoves(BLUNDERED.moves))];
    const found = review(start, moves);
    expect(found).toMatchObject({ winnableAtStart: true, lostAt: 13, complete: true });
    expect(found.winChances).toHaveLength(moves.length + 1);
    const note = found.notes.find(({ number }) => number === 13);
    expect(note).toMatchObject({ move: '8C-3', kind: 'mistake', advice: 'longest-first' });
    expect(note.text).toContain('move the eight of spades');
    expect(isWinnable(after(start, [...moves.slice(0, 12), ...note.better]))).toBe(true);
  });

  it('is no mistake when it took a memory of the stock to see it', () => {
    expect(review(first, thrownAway).notes.at(-1)).toMatchObject({
      number: 20,
      kind: 'unjudged',
      text: expect.stringContaining('without remembering'),
    });
  });

  it('is bad luck when the hints made it', () => {
    const fatalNotes = Array.from({ length: IS_THOROUGH ? 14 : 8 }, (_, index) =>
      deal(index + 1, { draw: 3 }),
    )
      .map((position) => ({ position, ...autoplay(position, { style: 'natural' }) }))
      .filter(({ won }) => !won)
      .flatMap(({ position, moves }) => {
        const found = review(position, moves);
        return found.notes
          .filter(({ number }) => number === found.lostAt)
          .map((note) => ({ position, moves, note }));
      });
    expect(fatalNotes.length).toBeGreaterThan(0);
    for (const { position, moves, note } of fatalNotes) {
      expect(note.kind).toBe('bad-luck');
      expect(isWinnable(after(position, [...moves.slice(0, note.number - 1), ...note.better]))).toBe(true);
    }
  });

  it('is never bad luck with open cards', () => {
    const open = deal(THROWN_AWAY.deal, { ...THROWN_AWAY.rules, openCards: true });
    expect(review(open, thrownAway).notes).toMatchObject([{ number: 20, kind: 'mistake', cost: 1 }]);
  });
});

describe('a review', () => {
  it('blames no move for a deal that never could be won', () => {
    const hopeless = Array.from({ length: 30 }, (_, index) => deal(index + 1)).find(
      (each) => !isWinnable(each),
    );
    expect(review(hopeless, ['d'], { language: 'nb' })).toMatchObject({
      winnableAtStart: false,
      lostAt: null,
      complete: true,
      summary: expect.stringContaining('kunne ikke gått opp'),
    });
  });

  it('says so when the budget runs out', () => {
    const found = review(first, thrownAway.slice(0, 3), { maxStates: 1 });
    expect(found).toMatchObject({ winnableAtStart: null, lostAt: null, complete: false });
    expect(found.summary).toContain('The search ran out');
  });

  it.each([
    [{ lastWinnable: 4, firstLost: 9 }, 'from move 5 to move 9'],
    [{ lastWinnable: 4, firstLost: 6 }, 'at move 5 or 6'],
    [{ lastWinnable: 4, firstLost: null }, 'It still could after move 4. The search ran out'],
    [{ lastWinnable: null, firstLost: 9 }, 'After move 9 it could not'],
    [{ lastWinnable: 22, firstLost: null }, 'can still come out'],
  ])('claims no more than %j', (fate, text) => {
    expect(summarise(klondike, fate, valueOf(playLine(klondike, first, thrownAway)), 'en')).toContain(text);
  });

  it.each([
    [['KS-f'], {}, 'Move 1 (KS-f) is not allowed'],
    [['x'], {}, 'is not a move'],
    ['d d', {}, 'parseMoves'],
    [[], { states: 1 }, 'no option "states"'],
  ])('names the fault in %j %j', (moves, options, message) => {
    expect(() => review(first, moves, options)).toThrow(message);
  });
});

describe('kabal review', () => {
  const game = ['review', '--deal', String(THROWN_AWAY.deal), '--draw', '3', '--moves'];

  it('gives what the library gives', async () => {
    const found = review(first, thrownAway);
    const notes = found.notes.map((note) => ({ ...note, better: makeMoves(note.better) }));
    expect(JSON.parse((await kabal(...game, THROWN_AWAY.moves, '--json')).stdout)).toEqual({
      ...found,
      notes,
    });
    expect((await kabal(...game, THROWN_AWAY.moves)).stdout).toMatch(
      /Move 20 +3S-5: the turning point. It lost the game/,
    );
  });

  it('tells bad input from bad usage', async () => {
    expect(await kabal(...game, 'd KS-f')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Move 2'),
    });
    expect(await kabal(...game.slice(0, -1))).toMatchObject({ status: 2 });
  });
});
