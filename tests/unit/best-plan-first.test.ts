import { expect, it } from 'vitest';
import { movesOfPlan } from '../../src/advice/advice.ts';
import { deal } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { after } from '../support/positions.ts';

const HINTS = 12;

it.each([{ draw: 1 }, { draw: 3 }, { game: 'spider', suits: 2 }])(
  'tells the best plan and its chance before the others, and keeps to both in %o',
  (rules) => {
    let position = deal(3, rules);
    const game = gameOf(position.rules);
    let withOthers = 0;
    for (let asked = 0; asked < HINTS; asked++) {
      const told = [];
      const options = { style: 'natural', wantsOthers: true } as const;
      const advice = withoutPauses(
        game.adviser.advise(game.viewOf(position), options, (best) => told.push(best)),
      );
      expect(told).toEqual([{ ...advice, plans: advice.plans.slice(0, 1), otherChances: [] }]);
      if (advice.plans.length > 1) withOthers++;
      position = after(position, movesOfPlan(advice.plans[0]));
    }
    expect(withOthers).toBeGreaterThan(0);
  },
);
