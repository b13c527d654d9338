import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import { Random } from '../../src/cards/random.ts';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import type { Move } from '../../src/engine/move.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { deal } from '../../src/games/klondike/position.ts';
import type { KlondikeRules } from '../../src/games/klondike/rules.ts';
import { Session } from '../../src/session/session.ts';
import { layoutKey } from '../support/plain-search.ts';
import { latePosition, randomPlay, RULE_SETS } from '../support/positions.ts';
import { valueOf } from '../support/results.ts';
import { sampleOfRuleSets } from '../support/thorough.ts';

const TARGETS = ['f', 0, 1, 2, 3, 4, 5, 6, 7, 8];
const EVERY_MOVE = ['d', ...ORDERED_DECK.flatMap((card) => TARGETS.map((to) => `${card}-${to}`))] as Move[];

function forSeeds(numRuns: number, check: (seed: number) => void) {
  fc.assert(fc.property(fc.integer({ min: 1, max: 999_999_999 }), check), { seed: 52, numRuns });
}

/** Random play seldom gets far from a deal, so a late position is played from as well. */
function earlyAndLate(rules: KlondikeRules, seed: number, length: number) {
  const random = new Random(seed);
  const firsts = [deal(numberedDeck(seed), rules), latePosition(rules, random, 2 + random.below(9))];
  return firsts.map((first) => [...randomPlay(first, random, length)]);
}

describe.each(sampleOfRuleSets(RULE_SETS))('draw $draw, passes $passes, take-back $takeBack', (rules) => {
  it('always has each of the 52 cards once', () => {
    const wholeDeck = ORDERED_DECK.toSorted().join();
    forSeeds(10, (seed) => {
      for (const { position } of earlyAndLate(rules, seed, 100).flat()) {
        const cards = klondike.piles(position).flatMap((pile) => pile.cards.map(({ card }) => card));
        expect(cards.toSorted().join()).toBe(wholeDeck);
      }
    });
  });

  it('accepts a move exactly when it is listed', () => {
    forSeeds(5, (seed) => {
      for (const { position } of earlyAndLate(rules, seed, 80).flat()) {
        const accepted = EVERY_MOVE.filter((move) => klondike.play(position, move).ok);
        expect(klondike.legalMoves(position).toSorted()).toEqual(accepted.toSorted());
      }
    });
  });

  it('undoes and redoes exactly', () => {
    forSeeds(5, (seed) => {
      let session = Session.begin(
        klondike,
        { kind: 'deal', number: seed },
        { ...rules, scoring: 'standard' },
        'id',
        0,
      );
      // Copies, so that a move which altered an earlier position would be caught.
      const snapshot = () => JSON.stringify([session.position, session.score]);
      const history = [snapshot()];
      for (const { move } of randomPlay(session.position, new Random(seed), 100)) {
        session = valueOf(session.play(move));
        history.push(snapshot());
      }
      for (const earlier of history.toReversed().slice(1)) {
        session = session.undo();
        expect(snapshot()).toBe(earlier);
      }
      for (const later of history.slice(1)) {
        session = session.redo();
        expect(snapshot()).toBe(later);
      }
    });
  });

  it.each(['standard', 'vegas'] as const)(
    'lets no cycle gain %s points, beyond what the floor forgives',
    (scoring) => {
      let cycles = 0;
      forSeeds(15, (seed) => {
        for (const line of earlyAndLate({ ...rules, scoring }, seed, 120)) {
          const visits = new Map<string, { score: number; takeBacks: number }>();
          let takeBacks = 0;
          for (const { before, move, position } of line) {
            if (klondike.points(before, move) === -15) takeBacks++;
            const key = layoutKey(position);
            const last = visits.get(key);
            visits.set(key, { score: position.score, takeBacks });
            if (last === undefined) continue;
            const forgiven = scoring === 'vegas' ? -Infinity : 10 * (takeBacks - last.takeBacks);
            expect(position.score).toBeLessThanOrEqual(Math.max(last.score, forgiven));
            cycles++;
          }
        }
      });
      expect(cycles).toBeGreaterThan(100);
    },
  );
});
