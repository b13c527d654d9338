// Advice for a player who has not told us all that the rules would have let them see, such as the waste's lower cards.
import { Random } from '../../cards/random.ts';
import { type Advice, movesOfPlan, type Plan, type PlayOptions } from '../advice.ts';
import type { Advising } from '../adviser.ts';
import { guessedChance, meanOf } from '../ranking.ts';
import { knownPartOf } from './known-moves.ts';
import { type KnownTable, Layouts } from './layouts.ts';

const GUESSES = 5;

/** The blind player is asked about several guesses at those cards, and the first move that it likes most often wins. */
export function* adviseUnsure(
  game: Advising,
  table: KnownTable,
  options: PlayOptions,
): Generator<unknown, Advice> {
  const [plans, chances]: [Plan[], number[]] = [[], []];
  for (const guess of yield* new Layouts(game, table).some(GUESSES, new Random(0))) {
    const advice = yield* game.adviser.advise(game.viewOf(guess.position), options);
    const [plan = []] = advice.plans;
    const moves = movesOfPlan(plan);
    const known = cutTo(plan, (knownPartOf(game, guess, moves)?.moves ?? moves).length);
    if (known.length > 0) plans.push(known);
    chances.push(advice.winChance);
  }
  const votesFor = ([step]: Plan): number =>
    plans.filter(([other]) => other!.moves[0] === step!.moves[0]).length;
  return {
    plans: plans.toSorted((one, other) => votesFor(other) - votesFor(one)).slice(0, 1),
    winChance: guessedChance(meanOf(chances) || 0),
    otherChances: [],
    prospect: plans.length > 0 ? 'hidden' : 'no-win-found',
  };
}

/** The plan's own reasons may rest on the guess. */
function cutTo(plan: Plan, length: number): Plan {
  let left = length;
  return plan.flatMap(({ moves, advances }) => {
    const kept = moves.slice(0, left);
    left -= kept.length;
    return kept.length > 0 ? [{ moves: kept, advances, reason: { code: 'best-on-guesses' } }] : [];
  });
}
