// Hints as the page shows them: a plan is kept while it is followed, and dropped by any other change.
import { beforeAll, describe, expect, it } from 'vitest';
import type { PlayOptions } from '../../src/advice/advice.ts';
import { planLeft } from '../../src/advice/following.ts';
import { Random } from '../../src/cards/random.ts';
import type { Position } from '../../src/engine/position.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { instruct } from '../../src/wording/deed.ts';
import { explainStep } from '../../src/wording/hint.ts';
import { COMMON_CLAIMS } from './common-claims.ts';
import { after } from './positions.ts';

export interface Sitting {
  readonly first: Position;
  readonly options?: PlayOptions;
  readonly mostMoves?: number;
}

/** In a hundred moves. */
const UNDOS = 3;
const STRAYS = 4;
const NEXT_BEST = 5;

/** The first step of a plan, as it turns out on the real deal. */
export function factsOf(start, plan, prospect) {
  const ends = [start];
  for (const { moves } of plan) ends.push(after(ends.at(-1), moves));
  const [step] = plan;
  return {
    game: gameOf(start.rules),
    prospect,
    step,
    move: step.moves.at(-1),
    /** On show, after the step's turns, after the step, and after the plan. */
    start,
    before: after(start, step.moves.slice(0, -1)),
    played: ends[1],
    end: ends.at(-1),
    later: plan.slice(1).map(({ moves }, ahead) => ({ move: moves.at(-1), played: ends[ahead + 2] })),
  };
}

export function* hintsShown({ first, options = {}, mostMoves = 400 }: Sitting, random: Random) {
  const game = gameOf(first.rules);
  const line = [first];
  let [plan, prospect] = [[], undefined];
  for (let count = 0; count < mostMoves; count++) {
    const position = line.at(-1);
    if (plan.length === 0) {
      const wantsOthers = random.below(100) < NEXT_BEST;
      const advice = withoutPauses(game.adviser.advise(game.viewOf(position), { ...options, wantsOthers }));
      if (advice.plans.length === 0) return;
      [plan, prospect] = [advice.plans[random.below(advice.plans.length)], advice.prospect];
    }
    yield factsOf(position, plan, prospect);

    const [whim, legal] = [random.below(100), game.legalMoves(position)];
    if (whim < UNDOS && line.length > 1) line.pop();
    else
      line.push(
        after(position, [whim < UNDOS + STRAYS ? legal[random.below(legal.length)] : plan[0].moves[0]]),
      );
    plan = planLeft(game, plan, position, line.at(-1));
  }
}

/** `ownClaims` say, for each of a game's reasons, what its sentence claims. All of them must come up. */
export function describeHintsShown(sittings: Sitting[], ownClaims, moreTests = (_shown) => {}) {
  const claims = { ...COMMON_CLAIMS, ...ownClaims };
  const told = ({ step, start }) => JSON.stringify({ step, start });

  describe('every hint on show, through undos and strays', () => {
    const shown = [];
    beforeAll(() => {
      for (const [seed, sitting] of sittings.entries()) shown.push(...hintsShown(sitting, new Random(seed)));
    });

    it('has a reason that is checked here, and each of the checks is used', () => {
      const codes = new Set(shown.map(({ step }) => step.reason.code));
      expect([...codes].filter((code) => !(code in claims))).toEqual([]);
      expect(Object.keys(ownClaims).filter((code) => !codes.has(code))).toEqual([]);
    });

    it('is true of the position', () => {
      const untrue = shown.filter((facts) => !claims[facts.step.reason.code](facts, facts.step.reason));
      expect(untrue.slice(0, 1).map(told)).toEqual([]);
    });

    it.each(['en', 'nb'] as const)('is whole sentences in %s, which number no column', (language) => {
      for (const { game, step, start } of shown) {
        const text = `${instruct(game, start, step.moves, language)} ${explainStep(game, step, 'hidden', language)}`;
        expect(text).toMatch(/^\p{Lu}[^.]+\.( \p{Lu}[^.]+\.){1,2}$/u);
        expect(text).not.toMatch(/undefined|NaN|(column|kolonne) \d/u);
      }
    });

    moreTests(shown);
  });
}
