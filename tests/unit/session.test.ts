import { describe, expect, it } from 'vitest';
import type { Move } from '../../src/engine/move.ts';
import { parseMoves } from '../../src/formats/moves.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import type { KlondikeRules } from '../../src/games/klondike/rules.ts';
import { Session } from '../../src/session/session.ts';
import { wonGames } from '../support/data.ts';
import { errorOf, valueOf } from '../support/results.ts';

const [game] = wonGames();
/** Worth 5, 5, 15 and 15. */
const OPENING = 'QS-5 JH-5 AH-f 2H-f';

function begin(changes: Partial<KlondikeRules> = {}) {
  return Session.begin(klondike, { kind: 'deck', deck: game.deck }, { ...game.rules, ...changes }, 'id', 0);
}

function played(first: Session, moves: string | Move[]) {
  const line = typeof moves === 'string' ? valueOf(parseMoves(moves)) : moves;
  return line.reduce((session, move) => valueOf(session.play(move)), first);
}

describe('history', () => {
  it('has nothing to undo or redo at first', () => {
    const session = begin();
    expect(session).toMatchObject({ started: false, canUndo: false, canRedo: false });
    expect(session.undo().redo()).toBe(session);
  });

  it('passes on the rule that a move breaks', () => {
    expect(errorOf(begin().play('AH-f')).code).toBe('card-face-down');
  });

  it('drops the undone moves when another is played', () => {
    const session = played(played(begin(), OPENING).undo().undo(), 'd');
    expect(session.record.steps.map(({ move }) => move)).toEqual(['QS-5', 'JH-5', 'd']);
    expect(session.canRedo).toBe(false);
  });

  it('undoes and redoes automatic moves with the move before them', () => {
    let session = played(begin(), 'QS-5 JH-5');
    for (const move of ['AH-f', '2H-f'] as const) session = valueOf(session.play(move, { automatic: true }));
    expect(session.undo().record.played).toBe(1);
    expect(session.undo().redo().position).toEqual(session.position);
  });

  it('makes a win final', () => {
    const won = played(begin(), game.moves);
    expect(won).toMatchObject({ won: true, canUndo: false, score: game.score });
    expect(won.undo().tick(60_000)).toBe(won);
  });

  it('runs the clock from the first move, even if that is undone', () => {
    expect(played(begin().tick(5000), 'd').tick(700).undo().tick(300).record.elapsedMs).toBe(1000);
  });
});

describe('a timed game', () => {
  const opened = played(begin({ timed: true }), OPENING);

  it('costs 2 for each whole 10 seconds, however they are ticked', () => {
    expect([0, 9999, 10_000, 35_000].map((ms) => opened.tick(ms).score)).toEqual([40, 40, 38, 34]);
    expect(opened.tick(6000).tick(6000).score).toBe(38);
  });

  it('restores what a move scored on undo, and keeps the charges', () => {
    const undone = opened.tick(10_000).undo();
    expect([undone.score, undone.redo().score]).toEqual([21, 36]);
  });

  it('cannot shed its charges by undoing everything', () => {
    const rewound = opened.tick(100_000).undo().undo().undo().undo();
    expect(rewound.score).toBe(0);
    expect(rewound.redo().redo().redo().redo().score).toBeLessThanOrEqual(20);
    expect(played(rewound, OPENING).score).toBeLessThanOrEqual(20);
  });

  it('applies the floor to time too', () => {
    const idle = played(begin({ timed: true }), 'QS-5').tick(600_000);
    expect([idle.score, played(idle, 'JH-5').score]).toEqual([0, 5]);
  });

  it.each([
    [29, 0],
    [30, 23_310],
    [100, 7000],
    [600, 1155],
  ])('adds for a win in %i seconds a bonus of %i', (seconds, bonus) => {
    const nearlyWon = played(begin({ timed: true }), game.moves.slice(0, -1)).tick(seconds * 1000);
    const timeCharges = 2 * Math.floor(seconds / 10);
    expect(played(nearlyWon, game.moves.slice(-1)).score).toBe(game.score - timeCharges + bonus);
  });

  it('is the only kind that charges for time and undo', () => {
    expect(played(begin(), OPENING).tick(100_000).undo().redo().score).toBe(40);
  });
});
