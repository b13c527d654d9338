import type { Solving } from '../../solver/solver.ts';
import type { KnownTable } from './layouts.ts';
import { NO_ODDS, type Odds, type OddsOptions, searchOdds } from './odds.ts';

export interface TimedOddsOptions extends OddsOptions {
  /** When it runs out, the figures so far are given. */
  readonly timeLimitMs?: number;
}

export function oddsWithin(
  game: Solving,
  table: KnownTable,
  options: TimedOddsOptions,
  now: () => number,
): Odds {
  const deadline = now() + (options.timeLimitMs ?? Infinity);
  let soFar = NO_ODDS;
  const work = searchOdds(game, table, options, (odds) => (soFar = odds));
  let step = work.next();
  while (!step.done && now() < deadline) step = work.next();
  return step.done ? step.value : soFar;
}
