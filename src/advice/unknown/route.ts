// For a player who can undo: the way to a win, or else to a card that is not yet known.
import { Random } from '../../cards/random.ts';
import { playLine } from '../../engine/line.ts';
import type { Move } from '../../engine/move.ts';
import { budgetOf } from '../../solver/options.ts';
import type { Budget } from '../../solver/outcome.ts';
import type { Solving } from '../../solver/solver.ts';
import { searchFate, verdictOn } from '../fate.ts';
import { searchShortWin } from '../known-cards.ts';
import { type KnownLine, knownPartOf, searchKnownLine } from './known-moves.ts';
import { type Imagined, type KnownTable, Layouts } from './layouts.ts';

/** A game's first table, with all that has been learnt since, and the moves that stand. */
export interface KnownGame {
  readonly first: KnownTable;
  readonly moves: readonly Move[];
}

/** Its moves run from the first table, so it may part from those that stand. `lost` is proven from there on. */
export type Route = KnownLine | 'lost' | 'gave-up';

const [STATES_NEARBY, STATES_FROM_THE_START] = [1500, 30_000];
/** The guesses that are tried from the table as it is, and from its start. */
const [GUESSES_FROM_HERE, GUESSES] = [12, 60];
const [FOR_A_GUESS, FOR_THE_TRUTH] = [budgetOf(100_000), budgetOf(3_000_000)];

interface Guess extends Imagined {
  readonly line: Imagined[];
}

/**
 * The nearest unknown card comes first. When none is near, it follows a line that wins on a guess at the cards, as
 * far as the guess matters. A win must turn every card that is in its way, so each route leads closer to one.
 */
export function* searchRoute(game: Solving, { first, moves }: KnownGame): Generator<unknown, Route> {
  const layouts = new Layouts(game, first);
  const isKnown = layouts.count === 1;
  const guesses = (yield* layouts.some(isKnown ? 1 : GUESSES, new Random(0))).flatMap((guess): Guess[] => {
    const line = playLine(game, guess.position, moves);
    return line.ok ? [{ ...guess, line: line.value.map((position) => ({ ...guess, position })) }] : [];
  });
  if (guesses[0] === undefined) return 'gave-up';
  const after = (kept: number, line: KnownLine): KnownLine => ({
    ...line,
    moves: [...moves.slice(0, kept), ...line.moves],
  });

  function* winFrom(
    { line }: Guess,
    kept: number,
    budget: Budget,
  ): Generator<unknown, KnownLine | undefined> {
    const decision = yield* searchShortWin(game.solver, line[kept]!.position, budget);
    const known =
      decision.verdict === 'winnable' ? knownPartOf(game, line[kept]!, decision.moves) : undefined;
    return known && after(kept, known);
  }

  function* winFromEarlier(guess: Guess, budget: Budget): Generator<unknown, KnownLine | 'lost' | undefined> {
    const positions = guess.line.map(({ position }) => position);
    const { lastWinnable, firstLost } = yield* searchFate(game, positions, budget);
    if (lastWinnable !== null) return yield* winFrom(guess, lastWinnable, budget);
    return firstLost === 0 ? 'lost' : undefined;
  }

  if (isKnown) {
    const route =
      (yield* winFrom(guesses[0], moves.length, FOR_THE_TRUTH)) ??
      (yield* winFromEarlier(guesses[0], FOR_THE_TRUTH));
    return route ?? 'gave-up';
  }
  const near = yield* searchKnownLine(game, guesses[0].line.at(-1)!, STATES_NEARBY);
  if (typeof near === 'object') return after(moves.length, near);
  for (const guess of near === 'none' ? [] : guesses.slice(0, GUESSES_FROM_HERE)) {
    const route = yield* winFrom(guess, moves.length, FOR_A_GUESS);
    if (route !== undefined) return route;
  }
  for (const guess of guesses) {
    if ((yield* verdictOn(game, guess.position, FOR_A_GUESS)) !== 'winnable') continue;
    const route = yield* winFromEarlier(guess, FOR_A_GUESS);
    if (typeof route === 'object') return route;
  }
  const far = yield* searchKnownLine(game, guesses[0], STATES_FROM_THE_START);
  return far === 'none' ? 'lost' : far;
}
