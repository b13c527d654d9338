import { describe, expect, it } from 'vitest';
import { type Advice, type AdviceOptions, firstAdvance, movesOfPlan } from '../../src/advice/advice.ts';
import { countHome } from '../../src/engine/building.ts';
import type { Move } from '../../src/engine/move.ts';
import { adviser } from '../../src/games/freecell/advice/adviser.ts';
import { type FreeCellPosition, isWon } from '../../src/games/freecell/position.ts';
import { searchStuck } from '../../src/games/freecell/solver/stuck.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { after, cramped, numbered, table } from '../support/freecell.ts';

function advise(position: FreeCellPosition, options: AdviceOptions = {}): Advice {
  return withoutPauses(adviser.advise(position, options));
}

describe('FreeCell hints', () => {
  it('offers proven wins with different first moves, the best unchanged by seed or others', () => {
    const position = numbered(1);
    const { plans, ...outlook } = advise(position, { wantsOthers: true });
    expect(outlook).toEqual({
      winChance: 1,
      otherChances: plans.slice(1).map(() => 1),
      prospect: 'proven-win',
    });
    expect(new Set(plans.map((plan) => movesOfPlan(plan)[0])).size).toBe(4);
    for (const plan of plans) expect(isWon(after(position, movesOfPlan(plan)))).toBe(true);
    expect(advise(position, { seed: 7 }).plans).toEqual([plans[0]]);
  });

  it('claims a loss only when it is proven, and still brings cards home', () => {
    const position = numbered(11_982);
    const [quick, strong] = [advise(position), advise(position, { effort: 'strong' })];
    expect(quick).toMatchObject({ prospect: 'no-win-found', winChance: 0.5 });
    expect(strong).toMatchObject({ prospect: 'proven-loss', winChance: 0 });
    for (const { plans } of [quick, strong]) {
      expect(countHome(after(position, movesOfPlan(plans[0]!)).foundations)).toBeGreaterThan(0);
    }
  });

  it.each([firstAdvance, movesOfPlan])('gets a card home with every hint until won or stuck: %o', (take) => {
    const ends = [numbered(3), ...Array.from({ length: 12 }, (_, seed) => cramped(seed))].map((first) => {
      let position = first;
      for (let [plan] = advise(position).plans; plan !== undefined; [plan] = advise(position).plans) {
        const next = after(position, take(plan));
        expect(countHome(next.foundations)).toBeGreaterThan(countHome(position.foundations));
        position = next;
      }
      return isWon(position) ? 'won' : withoutPauses(searchStuck(position)) ? 'stuck' : 'abandoned';
    });
    expect(new Set(ends)).toEqual(new Set(['won', 'stuck']));
  });

  it('names the card that a dig is for, and not one that is only put aside', () => {
    const line: Move[] = [
      'AC-f',
      '4D-4',
      '7D-c',
      '3H-2',
      'AS-f',
      '5H-3',
      'TC-c',
      '2C-f',
      '3C-f',
      '4C-3',
      '7D-2',
      '9S-c',
      'JC-8',
      '6C-2',
      'AH-f',
    ];
    expect(adviser.planOf(numbered(7), line)[1]!.reason).toEqual({ code: 'digs-for', card: 'AH' });
  });

  it.each<[Move[], object]>([
    [['AH-f'], { code: 'starts-foundation', card: 'AH' }],
    [['5D-f'], { code: 'empties-column', column: 4 }],
    [['8H-2'], { code: 'frees-cell' }],
    [['9S-c'], { code: 'empties-column', column: 2 }],
    [['KD-c', 'QC-c'], { code: 'frees-card', card: 'QC' }],
    [['KD-c', 'JH-1'], { code: 'makes-host', card: 'QC', next: 'JH' }],
    [['4C-c', '7C-c', 'AC-f'], { code: 'digs-for', card: 'AC' }],
    [['4C-c', '8H-2', '7C-2'], { code: 'frees-for', card: '7C', next: '8H' }],
    [['JH-c', 'AH-f'], { code: 'towards-home' }],
  ])('explains the first of %j', (moves, reason) => {
    const position = table('QC KD|9S|AH|5D|AC 7C 4C|KS JH', '8H', { D: 4 });
    expect(adviser.planOf(position, moves)[0]!.reason).toEqual(reason);
  });
});
