import { describe, expect, it } from 'vitest';
import { movesOfPlan, STYLES } from '../../src/advice/advice.ts';
import { Random } from '../../src/cards/random.ts';
import { turningMoves } from '../../src/games/klondike/advice/observations.ts';
import { whole } from '../../src/games/klondike/whole.ts';
import { autoplay, deal, hint, PRESETS, statusOf } from '../../src/index.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { adviceOn } from '../support/advice.ts';
import { after, randomPlay } from '../support/positions.ts';
import { readTsv } from '../support/tsv.ts';

const NATURAL = { style: 'natural' } as const;
const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

function turnsOf(rules, style) {
  return numbers(10).flatMap((number) => {
    let position = deal(number, rules);
    return autoplay(position, { style }).moves.flatMap((move) => {
      const before = position;
      position = after(position, [move]);
      return move === 'd' ? [before] : [];
    });
  });
}

describe('the natural style', () => {
  it('plays the nine that fits in deal 7 before it goes to the stock', () => {
    const { moves } = autoplay(deal(7), NATURAL);
    expect(moves.slice(0, moves.indexOf('d')).some((move) => move.startsWith('9'))).toBe(true);
  });

  it('turns to cards that it has not seen one turn at a time', () => {
    const first = deal(7);
    const { moves } = autoplay(first, NATURAL);
    expect(hint(after(first, moves.slice(0, moves.indexOf('d'))), NATURAL).moves).toEqual(['d']);
  });

  it.each([1, 3])(
    'turns less than the expert in draw %i, and seldom past a move that shows a card',
    (draw) => {
      const [expert, natural] = STYLES.map((style) => turnsOf({ draw }, style));
      const pastACard = (turns) => turns.filter((position) => turningMoves(position).length > 0).length;
      expect(natural.length).toBeLessThan(0.8 * expert.length);
      expect(pastACard(natural)).toBeLessThan(pastACard(expert) / 3);
    },
  );

  it('finds something else to do where turning the waste over costs points', () => {
    const played =
      '7D-4 d d d d d d d d d d d 6S-4 d d d d AH-f d d d AS-f 2S-f 8C-2 d d d d d d d d d d d d d d d d 3S-f 4S-f QD-1 2H-f';
    const passes = ['none', 'standard'].map((scoring) => {
      const position = after(deal(36, { scoring }), played);
      return after(position, movesOfPlan(adviceOn(position, NATURAL).plans[0])).pass;
    });
    expect(passes).toEqual([3, 2]);
  });
});

describe.each(STYLES)('playing only the first move of each %s hint', (style) => {
  function expectAnEnd(first) {
    const met = new Set();
    for (let position = first; ;) {
      const { columns, foundations, stock, waste, mostHome, pass } = position;
      const table = JSON.stringify([columns, foundations, stock, waste, mostHome, Math.min(pass, 5)]);
      expect(met.has(table), table).toBe(false);
      met.add(table);
      const { plans } = withoutPauses(
        whole.adviser.advise(whole.viewOf(position), { style, wantsChance: false }),
      );
      if (plans.length === 0) return expect(statusOf(position)).not.toBe('playing');
      position = after(position, plans[0][0].moves.slice(0, 1));
    }
  }

  it('leads out of the circle that was known', () => {
    const rows = readTsv(new URL('../data/hint-circles.tsv', import.meta.url));
    const { moves } = rows.find(({ flags }) => flags === '--deal 2 --draw 3 --take-back');
    expectAnEnd(after(deal(2, { draw: 3, takeBack: true }), moves));
  });

  it.each(['classic', 'windows', 'vegasThree'])('comes to an end after careless play in %s', (preset) => {
    for (const number of numbers(3)) {
      expectAnEnd([...randomPlay(deal(number, PRESETS[preset]), new Random(number), 12)].at(-1).position);
    }
  });
});
