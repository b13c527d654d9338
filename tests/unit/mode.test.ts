import { describe, expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import { rulesOf } from '../../src/games/books.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { LESSONS } from '../../src/games/klondike/lessons.ts';
import { Session } from '../../src/session/session.ts';
import { modeOf, refusalOf } from '../../src/web/core/mode.ts';
import { valueOf } from '../support/results.ts';

const ACTIONS = ['move', 'finish', 'undo', 'redo', 'hint', 'verdict', 'review'];
const after = (session, moves) => moves.reduce((now, move) => valueOf(now.play(move)), session);

const { start, rules, follow } = LESSONS['first-game'];
const fresh = Session.begin(klondike, start, rules, 'id', 1);
const midway = after(fresh, follow.slice(0, 2)).undo();
const sure = after(fresh, follow);
const won = after(sure, sure.finishingMoves);

const real = (named) =>
  Session.begin(klondike, { kind: 'deck', deck: ORDERED_DECK }, rulesOf(), 'id', 1, { named });
const seen = real([]).position.columns.flatMap(({ faceUp }) => faceUp);
const partlyKnown = real(seen);
const turned = after(partlyKnown, ['d']);

const [YES, NONE, WON, NAME, ALL, REVIEW] = [
  undefined,
  'nothing-to-do',
  'game-won',
  'name-first',
  'needs-all-cards',
  'in-review',
];

describe.each([
  ['a fresh deal', fresh, 'play', [YES, NONE, NONE, NONE, YES, YES, YES]],
  ['a game with a move undone', midway, 'play', [YES, NONE, YES, YES, YES, YES, YES]],
  ['a sure win', sure, 'play', [YES, YES, YES, NONE, YES, YES, YES]],
  ['a won game', won, 'won', [WON, WON, WON, WON, WON, WON, YES]],
  ['a game with real cards', partlyKnown, 'play', [YES, NONE, NONE, NONE, YES, YES, ALL]],
  ['a real card that has just been turned', turned, 'naming', [NAME, NONE, YES, NONE, NAME, NAME, ALL]],
])('%s', (_, session, ownMode, refusals) => {
  const answers = (shown) => {
    const mode = modeOf(session, shown);
    return [mode, ACTIONS.map((action) => refusalOf(action, mode, session))];
  };

  it('answers every action as the player’s own', () => {
    expect(answers({ isReview: false, isPast: false })).toEqual([ownMode, refusals]);
  });

  it('answers the same as a past game', () => {
    expect(answers({ isReview: false, isPast: true })).toEqual(['past', refusals]);
  });

  it.each([false, true])('cannot be changed in a review (past: %s)', (isPast) => {
    expect(answers({ isReview: true, isPast })).toEqual([
      'review',
      [...Array(6).fill(REVIEW), refusals.at(-1)],
    ]);
  });
});
