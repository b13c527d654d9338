import { describe, expect, it } from 'vitest';
import { playLine } from '../../src/engine/line.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { deal } from '../../src/games/klondike/position.ts';
import { statusOf } from '../../src/index.ts';
import { wonGames } from '../support/data.ts';
import { after } from '../support/positions.ts';
import { errorOf, valueOf } from '../support/results.ts';

describe.each(wonGames())('won game $number', ({ deck, rules, moves, score, passesUsed }) => {
  it('is in play until its last move, and ends with the listed score and passes', () => {
    const positions = valueOf(playLine(klondike, deal(deck, rules), moves));
    expect(positions.map((position) => statusOf(position))).toEqual([...moves.map(() => 'playing'), 'won']);
    expect(positions.at(-1)).toMatchObject({ score, pass: passesUsed });
  });

  it('nets 208 under Vegas scoring', () => {
    expect(after(deal(deck, { ...rules, scoring: 'vegas' }), moves).score).toBe(208);
  });

  it.each([1, 3] as const)('is allowed with %i passes only if it needs no more', (passes) => {
    const line = playLine(klondike, deal(deck, { ...rules, passes }), moves);
    const outcome = line.ok ? 'allowed' : errorOf(line).cause.code;
    expect(outcome).toBe(passesUsed <= passes ? 'allowed' : 'no-passes-left');
  });
});
