import { race } from './search/race.ts';
import { SeenPlans } from './search/seen-plans.ts';
import type { Option, Thinking } from './thinking.ts';

/** Enough to leave a few different first steps. */
export const MOST_LINES = 12;

/** Chooses among the lines that end where a new card is shown, the best first. There are none if no card can be. */
export function* chooseBlind(thinking: Thinking): Generator<void, Option[]> {
  const { network, effort, random, wantsOthers } = thinking;
  const plans = new SeenPlans(thinking);
  if (plans.ranked.length === 0) return [];
  const standings = yield* race(plans.root, plans.ranked, network, effort.heats, random);
  return [standings[0]!, ...(wantsOthers ? standings.slice(0, MOST_LINES) : [])].map(
    ({ plan, win }, rank) => ({
      moves: plans.movesOf(plan, rank === 0 ? 'safe' : 'none'),
      win,
    }),
  );
}
