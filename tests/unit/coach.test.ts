import { expect, it } from 'vitest';
import { Coach } from '../../src/games/klondike/advice/coach.ts';
import { causeOf } from '../../src/games/klondike/advice/mistake-cause.ts';
import { networkFor } from '../../src/games/klondike/advice/networks.ts';
import { isHarmless } from '../../src/games/klondike/advice/observations.ts';
import { GREEDY, playPlainly } from '../../src/games/klondike/advice/plain-player.ts';
import { Random } from '../../src/cards/random.ts';
import { firstPosition } from '../../src/engine/start.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { LESSONS } from '../../src/games/klondike/lessons.ts';
import { viewOf } from '../../src/games/klondike/view.ts';
import { autoplay, deal, solve } from '../../src/index.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { withUnseenShuffled } from '../support/advice.ts';
import { after, randomPlay, RULE_SETS, sketch } from '../support/positions.ts';
import { BLUNDERED } from '../support/thrown-away.ts';

const judge = (position, move) =>
  withoutPauses(new Coach(networkFor(position.rules)).judge(viewOf(position), move));

it('says the same wherever the hidden cards lie', () => {
  const before = after(deal(BLUNDERED.deal, BLUNDERED.rules), BLUNDERED.moves.split(' 8C-3')[0]);
  const mistake = judge(before, '8C-3');
  expect(mistake.cost).toBeGreaterThan(0.1);
  for (const seed of [1, 2])
    expect(judge(withUnseenShuffled(before, new Random(seed)), '8C-3')).toEqual(mistake);
});

it('all but keeps quiet through games of good play', () => {
  let [judged, blamed] = [0, 0];
  for (const [index, rules] of RULE_SETS.entries()) {
    let position = deal(index + 1, rules);
    for (const move of autoplay(position, { style: index % 2 ? 'natural' : 'expert', seed: 1 }).moves.slice(
      0,
      50,
    )) {
      judged++;
      if (judge(position, move) !== undefined) blamed++;
      position = after(position, [move]);
    }
  }
  expect(judged).toBeGreaterThan(300);
  expect(blamed).toBeLessThanOrEqual(2);
});

it('blames no move that only a memory of the stock shows to be wrong', () => {
  // Only the red queen in mid-stock brings up the six of diamonds. The one on top looks just as good.
  const { start, rules, ignore } = LESSONS['use-stock'];
  const position = firstPosition(klondike, start, rules);
  expect(judge(position, ignore)).toBeUndefined();
  expect(judge({ ...position, rules: { ...rules, openCards: true } }, ignore)).toMatchObject({ cost: 1 });
});

it('always has another move to offer, and never speaks of leaving a card that was not touched', () => {
  const blamed = [36, 49, 128, 184, 375].flatMap((number) => {
    const [first, moves] = [deal(number, { draw: 3 }), []];
    playPlainly(first, GREEDY, new Random(0), (move) => moves.push(move));
    return moves.flatMap((move, index) => {
      const step = judge(after(first, moves.slice(0, index)), move)?.better[0];
      return step ? [{ move, step }] : [];
    });
  });
  expect(blamed.length).toBeGreaterThan(3);
  for (const { move, step } of blamed) {
    expect(step.moves[0]).not.toBe(move);
    if (step.moves.at(-1) === 'd' && step.reason.card) expect(move).toContain(step.reason.card);
  }
});

it('passes over only moves that cannot lose', () => {
  const random = new Random(3);
  const verdictOn = (position) => solve(position, { verdictOnly: true }).verdict;
  let harmless = 0;
  for (let number = 1; number <= 24; number++) {
    const first = deal(number, RULE_SETS[number % RULE_SETS.length]);
    for (const { before, move, position } of randomPlay(first, random, 30)) {
      if (!isHarmless(before, move)) continue;
      harmless++;
      expect(verdictOn(position), `deal ${number}`).toBe(verdictOn(before));
    }
  }
  expect(harmless).toBeGreaterThan(50);
});

it.each([
  ['turn-early', { columns: ['8S', '2C | 7H'], waste: '7D' }, '7D-1', '7H-1'],
  ['longest-first', { columns: ['8S', '2C | 7H', '3C 4C | 7D'] }, '7H-1', '7D-1'],
  ['king-ready', { columns: ['8S', '7H'], stock: '2C' }, '7H-1', 'd'],
  ['keep-down', { columns: ['5H'], home: '4H', waste: '4S' }, '5H-f', '4S-1'],
  ['use-stock', { columns: ['8S'], waste: '7H', stock: '2C', draw: 3 }, '7H-1', 'd'],
  ['low-from-waste', { waste: 'AH', stock: '2C', draw: 3 }, 'AH-f', 'd'],
  ['king-without-plan', { columns: ['', '2C | KH'], waste: 'KS' }, 'KS-1', 'KH-1'],
  ['passed-card', { columns: ['8S'], waste: '7H', stock: '2C', passes: 1 }, 'd', '7H-1'],
  ['look-ahead', { columns: ['8S', '2C | 7H', '3C | 7D'] }, '7H-1', '7D-1'],
])('names the cause %s', (cause, parts, move, better) => {
  expect(causeOf(sketch(parts), move, [better])).toBe(cause);
});
