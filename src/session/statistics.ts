import type { Rules } from '../engine/position.ts';
import { bookOf } from '../games/books.ts';
import type { Summary } from './summary.ts';

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly wonWithHelp: number;
  /** Attempts at a deal that had been tried before under the same rules. */
  readonly replayIds: ReadonlySet<string>;
  readonly replaysWon: number;
  /** Streaks and bests go by first attempts. A win with help neither lengthens a streak nor ends it. */
  readonly streak: number;
  readonly longestStreak: number;
  readonly bestTimeMs: number | undefined;
  readonly bestScore: number | undefined;
  /** The sum of the scores after each game. */
  readonly totals: readonly number[];
  /** Deals proven winnable, those of them won at the first attempt, and the deals with no verdict. */
  readonly winnable: number;
  readonly winnableWon: number;
  readonly undecided: number;
}

/** For the games of one rule set. The game in play gives away no verdict on its deal, nor ends a streak if it is the last. */
export function statisticsOf(
  games: readonly Summary[],
  rules: Rules,
  inPlay?: Pick<Summary, 'id' | 'link'>,
): Statistics {
  const counted = games
    .filter(({ uncounted }) => !uncounted)
    .toSorted((one, other) => one.createdAt - other.createdAt);
  const firstAttempts = new Map<string, Summary>();
  for (const game of counted) if (!firstAttempts.has(game.link)) firstAttempts.set(game.link, game);
  const firsts = [...firstAttempts.values()];
  const replays = counted.filter((game) => firstAttempts.get(game.link) !== game);
  const unaided = firsts.filter(({ assisted }) => !assisted);

  const isUnderWay = (game: Summary): boolean => game.id === inPlay?.id && game === counted.at(-1);
  let [streak, longestStreak, total] = [0, 0, 0];
  for (const game of firsts) {
    if (isWin(game) && !game.assisted) longestStreak = Math.max(longestStreak, ++streak);
    else if (!isWin(game) && !isUnderWay(game)) streak = 0;
  }
  const provenByAWin = new Set(replays.filter(isWin).map(({ link }) => link));
  const verdicts = firsts
    .filter((game) => isWin(game) || game.link !== inPlay?.link)
    .map(({ link, winnable }) => provenByAWin.has(link) || winnable);
  const finished = unaided.filter(({ outcome }) => outcome === 'won');
  const scored = bookOf(rules).scoreFalls ? finished : firsts;
  return {
    played: counted.length,
    won: counted.filter(isWin).length,
    wonWithHelp: counted.filter((game) => isWin(game) && game.assisted).length,
    replayIds: new Set(replays.map(({ id }) => id)),
    replaysWon: replays.filter(isWin).length,
    streak,
    longestStreak,
    bestTimeMs: best(
      Math.min,
      finished.map(({ elapsedMs }) => elapsedMs),
    ),
    bestScore: best(
      Math.max,
      scored.flatMap(({ assisted, score, scoreBeforeHelp }) => (assisted ? (scoreBeforeHelp ?? []) : score)),
    ),
    totals: counted.map(({ score }) => (total += score)),
    winnable: verdicts.filter((verdict) => verdict === true).length,
    winnableWon: firsts.filter(isWin).length,
    undecided: verdicts.filter((verdict) => typeof verdict !== 'boolean').length,
  };
}

export function isWin({ outcome }: Summary): boolean {
  return outcome !== 'open';
}

function best(pick: (one: number, other: number) => number, values: number[]): number | undefined {
  return values.length === 0 ? undefined : values.reduce((one, other) => pick(one, other));
}
