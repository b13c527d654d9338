import { expect, it } from 'vitest';
import { stageOf } from '../../src/engine/lessons.ts';
import { firstPosition } from '../../src/engine/start.ts';
import { Coach } from '../../src/games/klondike/advice/coach.ts';
import { causeOf } from '../../src/games/klondike/advice/mistake-cause.ts';
import { networkFor } from '../../src/games/klondike/advice/networks.ts';
import { MAXIMS } from '../../src/games/klondike/codes.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { LESSONS, ruleShownBy } from '../../src/games/klondike/lessons.ts';
import { viewOf } from '../../src/games/klondike/view.ts';
import { hint, statusOf } from '../../src/index.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { after } from '../support/positions.ts';
import { NO_PRUNING, verdictOf } from '../support/solving.ts';

it.each(MAXIMS)('in the lesson %s, following the advice wins and ignoring it loses', (name) => {
  const { start, rules, follow, ignore } = LESSONS[name];
  const first = firstPosition(klondike, start, rules);
  expect(causeOf(first, ignore, follow)).toBe(name);
  expect(verdictOf(after(first, follow), 1e6)).toBe('winnable');
  expect(verdictOf(after(first, [ignore]), 1e6)).toBe('unwinnable');
  expect(verdictOf(after(first, [ignore]), 1e7, NO_PRUNING)).toBe('unwinnable');
});

it.each(Object.keys(LESSONS))('the coach has nothing against following the lesson %s', (name) => {
  const { start, rules, follow } = LESSONS[name];
  let position = firstPosition(klondike, start, rules);
  const coach = new Coach(networkFor(rules));
  for (const move of follow) {
    expect(withoutPauses(coach.judge(viewOf(position), move)), move).toBeUndefined();
    position = after(position, [move]);
  }
});

it.each(MAXIMS)('in the lesson %s, the hint does as the lesson says', (name) => {
  const { start, rules, follow } = LESSONS[name];
  const { moves } = hint(firstPosition(klondike, start, rules), { style: 'natural' });
  expect(moves).toEqual(follow.slice(0, moves.length));
});

it.each([
  ['', 'asked'],
  ['d', 'asked'],
  ['TC-3', 'followed'],
  ['TC-3 9H-3', 'playing-out'],
  ['TC-3 9H-3 JD-f', 'playing-out'],
  ['JD-f', 'ignored'],
  ['8H-7', 'own-way'],
])('after "%s" the lesson about the jack is %s', (moves, stage) => {
  expect(stageOf(LESSONS['keep-down'], moves.match(/\S+/gu) ?? [])).toBe(stage);
});

it('the first game shows each rule, and is won by tapping alone', () => {
  const { start, rules, follow } = LESSONS['first-game'];
  let position = firstPosition(klondike, start, rules);
  const shown = new Set();
  const tapped = follow.map((move) => {
    shown.add(ruleShownBy(position, move));
    const meant = move === 'd' ? move : klondike.tap(position, move.slice(0, 2)).value;
    position = after(position, [move]);
    return meant;
  });
  expect(tapped).toEqual(follow);
  expect(shown).toEqual(new Set(['ace', 'home', 'build', 'turn', 'waste', 'run', 'king']));
  expect(statusOf(after(position, klondike.finish(position)))).toBe('won');
});
