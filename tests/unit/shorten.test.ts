import { describe, expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { DRAW, type Move } from '../../src/engine/move.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import { legalMoves } from '../../src/games/klondike/legality.ts';
import { playLegal } from '../../src/games/klondike/play.ts';
import { cardsHome, deal, isWon, type KlondikePosition } from '../../src/games/klondike/position.ts';
import type { KlondikeRules } from '../../src/games/klondike/rules.ts';
import { FULL_PRUNING } from '../../src/games/klondike/solver/pruning.ts';
import { Setup } from '../../src/games/klondike/solver/setup.ts';
import { shorten } from '../../src/games/klondike/solver/shorten.ts';
import { PricedBoard } from '../../src/games/klondike/solver/shortening/priced-board.ts';
import { movesOf, stepsOf } from '../../src/games/klondike/solver/steps.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { wonGames } from '../support/data.ts';
import { layoutKey } from '../support/plain-search.ts';
import { after, randomPlay, RULE_SETS, sketch } from '../support/positions.ts';
import { winOf } from '../support/solving.ts';
import { IS_THOROUGH, sampleOfRuleSets } from '../support/thorough.ts';
import { tightPosition } from '../support/tight-positions.ts';

const STATES = 20_000;

/** By a breadth-first search over the real rules. */
function fewestMoves(first: KlondikePosition): number {
  const seen = new Set<string>();
  let positions = [first];
  let moves = 0;
  for (; !positions.some(isWon); moves++) {
    positions = positions
      .flatMap((position) => legalMoves(position).map((move) => playLegal(position, move)))
      .filter((position) => seen.size < seen.add(layoutKey(position)).size);
  }
  return moves;
}

function smallEnding(rules: KlondikeRules, random: Random): KlondikePosition {
  const position = tightPosition(rules, random, 8);
  return [40, 41].includes(cardsHome(position)) ? position : smallEnding(rules, random);
}

/** Wins that begin with aimless play, so that they hold every kind of needless move. */
function* wanderingWins(makePosition: () => KlondikePosition, random: Random, count: number) {
  for (let given = 0; given < count;) {
    const position = makePosition();
    const opening = Array.from(randomPlay(position, random, random.below(30)), ({ move }) => move);
    const ending = winOf(after(position, opening), STATES);
    if (ending === undefined) continue;
    given++;
    yield { position, moves: [...opening, ...ending] };
  }
}

describe.each(sampleOfRuleSets(RULE_SETS.map((rules, seed) => ({ ...rules, rules, seed }))))(
  'shortening in draw $draw, $passes passes, take-back $takeBack',
  ({ rules, seed }) => {
    it('offers only wins, each no longer than the last', () => {
      const random = new Random(seed);
      for (const { position, moves } of wanderingWins(() => tightPosition(rules, random, 2), random, 4)) {
        const work = shorten(position, moves);
        let last: Move[] = moves;
        for (let isDone = false; !isDone;) {
          const { value: line, done = false } = work.next();
          if (line !== last) expect(isWon(after(position, line))).toBe(true);
          expect(line.length).toBeLessThanOrEqual(last.length);
          [last, isDone] = [line, done];
        }
      }
    });

    it('prices steps at exactly the moves that they are written out as', () => {
      const random = new Random(seed);
      for (const { position, moves } of wanderingWins(() => tightPosition(rules, random, 2), random, 40)) {
        const setup = new Setup(position, FULL_PRUNING);
        const steps = stepsOf(setup, moves);
        const priced = new PricedBoard(setup);
        priced.loadStart();
        const price = steps.reduce((sum, step) => sum + priced.make(step), 0);
        expect(movesOf(position, steps)).toHaveLength(price);
        expect(price).toBeLessThanOrEqual(moves.length);
      }
    });
  },
);

describe('shortening', () => {
  it.runIf(IS_THOROUGH)('finds the shortest win of small endings', () => {
    const random = new Random(1);
    for (const rules of RULE_SETS.filter(({ takeBack }) => !takeBack)) {
      for (const { position, moves } of wanderingWins(() => smallEnding(rules, random), random, 3)) {
        expect(withoutPauses(shorten(position, moves))).toHaveLength(fewestMoves(position));
      }
    }
  });

  it('comes close to the shortest known wins of whole deals', () => {
    const ratios = wonGames()
      .map(({ deck, rules, moves }) => {
        const position = deal(deck, rules);
        const line = withoutPauses(shorten(position, winOf(position, 10_000_000)!));
        expect(isWon(after(position, line))).toBe(true);
        return line.length / moves.length;
      })
      .toSorted((one, other) => one - other);
    expect(ratios[ratios.length >> 1]).toBeLessThan(1.05);
    expect(ratios.at(-1)).toBeLessThan(1.25);
  });

  it('gives the same line every time, however much needless turning it is handed', () => {
    const position = deal(numberedDeck(1), klondikeRules());
    const moves = winOf(position, STATES)!;
    const idlePasses = Array<Move>(25 * 100).fill(DRAW);
    expect(withoutPauses(shorten(position, [...idlePasses, ...moves]))).toEqual(
      withoutPauses(shorten(position, moves)),
    );
  });

  it('has nothing to add to a game that is won', () => {
    expect(withoutPauses(shorten(sketch({ home: 'KC KD KH KS' }), []))).toEqual([]);
  });
});
