// What to practise next. The tries are in order of time.
import { DAY_MS } from '../engine/daily.ts';
import type { Summary } from './summary.ts';
import { keyOfTask, type OwnMistake, type PuzzleTask, type Task } from './task.ts';
import { ratingAfter, type Try } from './tries.ts';

/** A little below the player, who then solves about three in five. */
const KINDNESS = 70;
/** In points of rating: what it counts against a puzzle that its theme has just been met. */
const SAME_THEME = 120;
const DAILY_RATINGS = { from: 700, to: 1400 };

/** For each task that has been tried, how recent the last try is. */
function recencyIn(tries: readonly Try[]): Map<string, number> {
  return new Map(tries.map(({ task }, index) => [task, index + 1]));
}

function least<Each>(all: readonly Each[], measure: (each: Each) => number): Each | undefined {
  const measures = all.map((each) => measure(each));
  return all[measures.indexOf(Math.min(...measures))];
}

/** A new one near the player's rating, or else the one that was met longest ago. `passed` were shown, the latest last. */
export function nextPuzzle(
  puzzles: readonly PuzzleTask[],
  tries: readonly Try[],
  passed: readonly Task[],
): PuzzleTask | undefined {
  const recency = recencyIn(tries);
  passed.forEach((task, index) => recency.set(keyOfTask(task), tries.length + index + 1));
  const fresh = puzzles.filter((puzzle) => !recency.has(keyOfTask(puzzle)));
  if (fresh.length === 0) return least(puzzles, (puzzle) => recency.get(keyOfTask(puzzle))!);
  const [aim, themes] = [ratingAfter(tries) - KINDNESS, passed.slice(-3).map(({ theme }) => theme)];
  return least(
    fresh,
    ({ rating, theme }) => Math.abs(rating - aim) + (themes.includes(theme) ? SAME_THEME : 0),
  );
}

/** The same for everybody on a date written YYYY-MM-DD. */
export function puzzleOfTheDay(puzzles: readonly PuzzleTask[], date: string): PuzzleTask {
  const middling = puzzles.filter(({ rating }) => rating >= DAILY_RATINGS.from && rating <= DAILY_RATINGS.to);
  return middling.at((Date.parse(date) / DAY_MS) % middling.length)!;
}

/** Those not yet put right: new ones first, from the latest game, and then those that were tried longest ago. */
export function waitingMistakes(games: readonly Summary[], tries: readonly Try[]): OwnMistake[] {
  const recency = recencyIn(tries);
  const solved = new Set(tries.flatMap((tried) => (tried.solved ? tried.task : [])));
  const recencyOf = (mistake: OwnMistake): number => recency.get(keyOfTask(mistake)) ?? 0;
  return games
    .toSorted((one, other) => other.createdAt - one.createdAt)
    .flatMap(({ id, appraisal }) =>
      (appraisal?.mistakes ?? []).map(({ number, move, cause, better }) => ({
        gameId: id,
        number,
        trap: move,
        theme: cause,
        better: [...better],
      })),
    )
    .filter((mistake) => !solved.has(keyOfTask(mistake)))
    .toSorted((one, other) => recencyOf(one) - recencyOf(other));
}
