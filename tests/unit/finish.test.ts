import { describe, expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { playLine } from '../../src/engine/line.ts';
import { finish } from '../../src/games/klondike/finish.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { deal, isWon, type KlondikePosition } from '../../src/games/klondike/position.ts';
import { wonGames } from '../support/data.ts';
import { after, latePosition, randomPlay, RULE_SETS, sketch } from '../support/positions.ts';
import { valueOf } from '../support/results.ts';

/** For each position where a finish is offered, whether it wins. */
function offersThatWin(positions: KlondikePosition[]): boolean[] {
  return positions.flatMap((position) => {
    const moves = finish(position);
    return moves === undefined ? [] : [isWon(after(position, moves))];
  });
}

describe('auto-finish', () => {
  it.each(wonGames())('is offered in won game $number, and wins', ({ deck, rules, moves }) => {
    expect(new Set(offersThatWin(valueOf(playLine(klondike, deal(deck, rules), moves))))).toEqual(
      new Set([true]),
    );
  });

  it.each(RULE_SETS)('wins whenever offered: draw $draw, passes $passes, take-back $takeBack', (rules) => {
    const random = new Random(3);
    const lines = Array.from({ length: 60 }, () => [
      ...randomPlay(latePosition(rules, random, 10), random, 40),
    ]);
    const offers = offersThatWin(lines.flat().map(({ position }) => position));
    expect(offers.length).toBeGreaterThan(20);
    expect(offers).not.toContain(false);
  });

  it('waits for the last hidden card', () => {
    const position = sketch({ home: 'KC KD KH JS', columns: ['KS | QS'] });
    expect([finish(position), finish(after(position, 'QS-f'))]).toEqual([undefined, ['KS-f']]);
  });

  it('does not give away the order of an unseen stock in draw 3', () => {
    const parts = { home: 'KC KD KH TS', stock: 'KS QS JS', draw: 3 } as const;
    expect(finish(sketch(parts))).toBeUndefined();
    expect(finish(sketch({ ...parts, pass: 2 }))).toEqual(['d', 'JS-f', 'QS-f', 'KS-f']);
  });

  it('is not offered when the stock cannot be played out', () => {
    expect(finish(sketch({ home: 'KC KD KH TS', waste: 'JS KS QS', draw: 3 }))).toBeUndefined();
    expect(
      finish(sketch({ home: 'KC KD KH TS', waste: 'JS QS', columns: ['KS'], passes: 1 })),
    ).toBeUndefined();
  });
});
