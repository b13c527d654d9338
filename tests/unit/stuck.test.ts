import { describe, expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { legalMoves } from '../../src/games/klondike/legality.ts';
import { playLegal } from '../../src/games/klondike/play.ts';
import { cardsHome, deal, isWon, type KlondikePosition } from '../../src/games/klondike/position.ts';
import type { KlondikeRules } from '../../src/games/klondike/rules.ts';
import { statusOf } from '../../src/index.ts';
import { deckOfRow, readRows, rulesOfRow } from '../support/data.ts';
import { canReach } from '../support/plain-search.ts';
import {
  after,
  hiddenCount,
  latePosition,
  randomPlay,
  RULE_SETS,
  type Sketch,
  sketch,
} from '../support/positions.ts';

const GAMES_PER_RULE_SET = 150;
const PLAIN_SEARCH_LIMIT = 1000;

/** The definition itself: a card is turned, or the foundations pass their highest count so far. */
function progressFrom(first: KlondikePosition) {
  const hidden = hiddenCount(first);
  return (position: KlondikePosition) =>
    hiddenCount(position) < hidden || cardsHome(position) > first.mostHome;
}

/** Positions of random games where no single move makes progress: the last few before play runs dry. */
function* doubtfulPositions(rules: KlondikeRules, random: Random) {
  for (let game = 1; game <= GAMES_PER_RULE_SET; game++) {
    const first =
      game % 3 === 0 ? deal(numberedDeck(game), rules) : latePosition(rules, random, random.below(9));
    const line = [...randomPlay(first, random, game % 3 === 0 ? 250 : 50)].map(({ position }) => position);
    const end = line.at(-1) ?? first;
    const lastProgress = line.findLastIndex((position) => progressFrom(position)(end));
    const picks = [lastProgress - 1 - random.below(8), lastProgress + 1, lastProgress + 2 + random.below(8)];
    for (const position of picks.map((index) => line[index])) {
      if (position === undefined || isWon(position)) continue;
      const isProgress = progressFrom(position);
      if (!legalMoves(position).some((move) => isProgress(playLegal(position, move)))) yield position;
    }
  }
}

describe('stuck', () => {
  it.each<[string, Sketch]>([
    ['no move at all', { columns: ['2C | 5H'] }],
    ['a run that can only hop to and fro', { columns: ['2C | 8H 7S', '3C | 8D'] }],
    ['a king that can only change column', { columns: ['KH', '2C | 5H'] }],
    ['an ace that draw 3 never shows', { draw: 3, stock: 'AS 9C 9D' }],
    ['an ace buried on the last pass', { passes: 1, waste: 'AS 9C' }],
    ['a waste card that fits but frees nothing', { waste: '4S', columns: ['2C | 5H'] }],
    ['a card that would have to come back down', { home: '6S', columns: ['2C | 5H', '3C | 7D'] }],
  ])('is %s', (_, parts) => {
    expect(statusOf(sketch(parts))).toBe('stuck');
  });

  it.each<[string, Sketch]>([
    ['a hop that frees a card for the foundation', { home: '7H', columns: ['2C | 8H 7S', '3C | 8D'] }],
    ['an ace that another pass shows', { passes: 3, pass: 2, waste: 'AS 9C' }],
    [
      'an ace that shows once draw 3 has shifted',
      { draw: 3, stock: '9C 9D 4S AS 9H 9S', columns: ['2C | 5H'] },
    ],
    ['a take-back that turns a card', { home: '6S', columns: ['2C | 5H', '3C | 7D'], takeBack: true }],
  ])('is not %s', (_, parts) => {
    expect(statusOf(sketch(parts))).toBe('playing');
  });

  it('does not count putting back a card that was taken down', () => {
    expect(statusOf(after(sketch({ home: '6S', columns: ['3C | 7D'], takeBack: true }), '6S-1'))).toBe(
      'stuck',
    );
  });

  it('is never said of a deal that other solvers can win', () => {
    const rows = [
      ...readRows('variants'),
      ...readRows('hard-cases'),
      ...readRows('deals').flatMap(({ deck, draw1, draw3 }) => [
        { deck, draw: '1', verdict: draw1 },
        { deck, draw: '3', verdict: draw3 },
      ]),
    ].filter(({ verdict }) => verdict === 'winnable');
    expect(new Set(rows.map((row) => statusOf(deal(deckOfRow(row), rulesOfRow(row)))))).toEqual(
      new Set(['playing']),
    );
  });

  it.each(RULE_SETS)(
    'agrees with a plain search: draw $draw, passes $passes, take-back $takeBack',
    (rules) => {
      const tally = { playing: 0, stuck: 0, undecided: 0, playingBelowBest: 0, stuckBelowBest: 0 };
      for (const position of doubtfulPositions(rules, new Random(RULE_SETS.indexOf(rules)))) {
        const progresses = canReach(position, progressFrom(position), PLAIN_SEARCH_LIMIT);
        const expected = progresses ? 'playing' : 'stuck';
        tally[progresses === undefined ? 'undecided' : expected]++;
        if (progresses === undefined) continue;
        expect(statusOf(position), JSON.stringify(position)).toBe(expected);
        if (cardsHome(position) < position.mostHome) tally[`${expected}BelowBest`]++;
      }
      // The comparison means little unless both answers are common and few positions are too large.
      expect(Math.min(tally.playing, tally.stuck)).toBeGreaterThan(40);
      expect(tally.undecided).toBeLessThan((tally.playing + tally.stuck) / 4);
      expect(Math.min(tally.playingBelowBest, tally.stuckBelowBest)).toBeGreaterThanOrEqual(
        rules.takeBack ? 10 : 0,
      );
    },
  );
});
