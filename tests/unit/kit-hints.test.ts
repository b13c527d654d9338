import { describe, expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { shuffled } from '../../src/cards/shuffle.ts';
import { deal, hint, statusOf } from '../../src/index.ts';
import { imagine, unseenCards, viewOf } from '../../src/kit/position.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { checkedRanking, expectSolversVerdicts } from '../support/checked-ranking.ts';
import { KIT_GAMES, tableOf, wander } from '../support/kit.ts';
import { after } from '../support/positions.ts';

describe.each(KIT_GAMES)('%s', (game) => {
  const positions = [...wander(deal(11, { game }), 1, 13)].filter((_, at) => at % 6 === 0);

  it('gives the same hint however the hidden cards lie', () => {
    for (const position of positions) {
      const other = imagine(viewOf(position), shuffled(unseenCards(position), new Random(1)));
      expect(other).not.toEqual(position);
      expect(hint(other)).toEqual(hint(position));
    }
  });

  it('ranks every legal move, with the hint first', () => {
    for (const position of positions) expect(checkedRanking(position).length).toBeGreaterThan(0);
  });
});

it('ranks by proof once every card is on show', () => {
  const forks = [
    ['4D 5C', '6H', '7S 6C', '', '', '', ''],
    ['9D 8C', '6H 7D 6C', '', '', '', '', '7H'],
    ['4S 5S 6S', '7S 8S', '', '', '', '', ''],
    ['TS 9S 8S', '7S 6S', '', '', '', '', ''],
    ['9S 8S', '7S 8H', '', '', '', '', ''],
    ['5S 6S', '7S 6H', '', '', '', '', ''],
  ];
  expectSolversVerdicts(forks.map((piles) => tableOf('golf', piles, { top: '7C' })));
});

it.each([1, 2, 3])(
  'leads in no circle when only the first move of each hint is played, in Yukon %i',
  (number) => {
    const met = new Set();
    let position = deal(number, { game: 'yukon' });
    for (let [move] = hint(position).moves; move !== undefined; [move] = hint(position).moves) {
      position = after(position, [move]);
      expect(met.has(JSON.stringify(position))).toBe(false);
      met.add(JSON.stringify(position));
    }
    expect(['won', 'stuck']).toContain(statusOf(position));
  },
);

it('knows that Golf is lost when the neighbours have run out, and does not save a card for them', () => {
  const position = tableOf('golf', ['AS', 'AD', '9C', '', '', '', ''], { top: '2C', stock: '8C KD 5H' });
  expect(hint(position)).toMatchObject({ prospect: 'proven-loss', winChance: 0 });
  expect(gameOf(position.rules).adviser.planOf(position, ['d'])[0].reason).toEqual({
    code: 'leaves-card',
    card: 'AS',
  });
});

it('says so when it deals with a column left empty, in Aces Up', () => {
  const position = tableOf('aces-up', ['AC', '', 'AD AH', 'TS'], { stock: 'AS 2S 3S 4S' });
  expect(gameOf(position.rules).adviser.planOf(position, ['d'])[0].reason).toEqual({ code: 'keeps-space' });
});

it('uses an empty column to remove a card before it deals, in Aces Up', () => {
  const position = after(deal(4, { game: 'aces-up' }), ['TH-f', 'd', 'TC-f', '3D-f']);
  expect(hint(position).moves[0]).toMatch(/^K.-1$/u);
});
