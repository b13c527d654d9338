import { describe, expect, it } from 'vitest';
import { cardsHome, type KlondikePosition } from '../../src/games/klondike/position.ts';
import { FULL_PRUNING } from '../../src/games/klondike/solver/pruning.ts';
import { Search } from '../../src/games/klondike/solver/search.ts';
import { type Easing, Setup } from '../../src/games/klondike/solver/setup.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { closeCalls } from '../support/close-calls.ts';
import { canReach } from '../support/plain-search.ts';
import { RULE_SETS } from '../support/positions.ts';
import { mostHomeOf, NO_PRUNING, SHORTCUTS, verdictOf } from '../support/solving.ts';
import { canBeat } from '../support/unpruned-search.ts';
import { sampleOfRuleSets } from '../support/thorough.ts';

const AMPLE_STATES = 1_000_000;
const FEW_STATES = 300;

const PRUNINGS = [
  { name: 'all off', pruning: NO_PRUNING },
  ...SHORTCUTS.map((name) => ({ name: `${name} off`, pruning: { ...FULL_PRUNING, [name]: false } })),
];

const EASINGS: Easing[] = [
  { takeBack: true },
  ...[0, 1, 3, 6, 12].map((orderedCards): Easing => ({ takeBack: true, orderedCards })),
];

/**
 * The solver's line has been played to `most` cards home, so a reference search need only look for more.
 * Gives the number of positions that were settled with each verdict.
 */
function compare(
  cases: ReturnType<typeof closeCalls>,
  isBeaten: (position: KlondikePosition, most: number) => boolean | undefined,
) {
  const settled = { winnable: 0, unwinnable: 0 };
  const faults = [];
  for (const { position, most, verdict, skipNeighbours } of cases) {
    const beaten = most < 52 && isBeaten(position, most);
    if (beaten || verdictOf(position, AMPLE_STATES) !== verdict)
      faults.push(JSON.stringify({ most, position }));
    if (beaten === undefined) skipNeighbours();
    else settled[verdict]++;
  }
  expect(faults).toEqual([]);
  return settled;
}

function isProvenLost(position: KlondikePosition, easing: Easing): boolean {
  const search = new Search(new Setup(position, FULL_PRUNING, easing));
  while (!search.isOver && search.states < FEW_STATES) withoutPauses(search.advance(FEW_STATES));
  return search.isOver && !search.isWon;
}

describe.each(sampleOfRuleSets(RULE_SETS.map((rules, index) => ({ ...rules, rules, seed: 10 * index }))))(
  'draw $draw, $passes passes, take-back $takeBack',
  ({ rules, seed }) => {
    it('has the verdict and the most cards home of a plain search over the real rules', () => {
      const settled = compare(closeCalls(rules, seed, 1000, 5), (position, most) =>
        canReach(position, (next) => cardsHome(next) > most, 150),
      );
      expect(settled.winnable).toBeGreaterThan(200);
      expect(settled.unwinnable).toBeGreaterThan(30);
    });

    it('has those of a search without shortcuts in larger games', () => {
      const settled = compare(closeCalls(rules, seed + 1, 700, 2), (position, most) =>
        canBeat(position, most, 1000),
      );
      expect(settled.winnable).toBeGreaterThan(50);
      expect(settled.unwinnable).toBeGreaterThan(100);
    });

    it('answers alike with any one shortcut off, and with all off', () => {
      const cases = [...closeCalls(rules, seed + 2, 40, 4)];
      for (const { name, pruning } of PRUNINGS) {
        let decided = 0;
        for (const { position, most, verdict } of cases) {
          const shown = `${name}: ${JSON.stringify(position)}`;
          const found = verdictOf(position, FEW_STATES, pruning);
          expect([verdict, 'unknown'], shown).toContain(found);
          expect([most, undefined], shown).toContain(mostHomeOf(position, FEW_STATES, pruning));
          if (found !== 'unknown') decided++;
        }
        expect(decided, name).toBeGreaterThan(3);
      }
    });

    it('loses an easier game only where the real one is lost', () => {
      const verdictsWhereLost = [...closeCalls(rules, seed + 3, 150, 2)]
        .filter(({ position }) => EASINGS.some((easing) => isProvenLost(position, easing)))
        .map(({ verdict }) => verdict);
      expect(verdictsWhereLost).not.toContain('winnable');
      expect(verdictsWhereLost.length).toBeGreaterThan(10);
    });
  },
);
