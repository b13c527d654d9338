// Puts a puzzle, or one of the player's own mistakes, on the table.
import type { Game } from '../../../engine/game.ts';
import { layoutOf } from '../../../engine/layout.ts';
import type { Position } from '../../../engine/position.ts';
import { BOOKS } from '../../../games/index.ts';
import { loadGame } from '../../../loading/game.ts';
import { loadShelf } from '../../../loading/puzzles.ts';
import { nextPuzzle, puzzleOfTheDay, waitingMistakes } from '../../../session/next-task.ts';
import { keyOfTask, type OwnMistake, type PuzzleTask, type Task } from '../../../session/task.ts';
import { rememberHelp } from '../../core/helped-deals.ts';
import { startGame } from '../../core/opening.ts';
import { gameWithId } from '../../storage/reading.ts';
import { allSummaries } from '../../storage/summaries.ts';
import { dateOf } from '../daily/date-of.ts';
import { dealInPlay } from '../statistics/in-play.ts';
import { tries } from './results.ts';

export const PUZZLE_BOOK = BOOKS.find(({ hasPuzzles }) => hasPuzzles)!;

/** In this visit, so that a puzzle which is skipped does not come straight back. */
const shown: Task[] = [];
/** Where among them the last round of the player's own mistakes began. */
let sittingFrom = 0;

function start(game: Game, position: Position, task: Task): void {
  shown.push(task);
  const layout = layoutOf(game, position);
  startGame(game, { kind: 'position', layout }, position.rules, { origin: { kind: 'practice', task } });
}

export async function puzzlesOf(preset: string): Promise<PuzzleTask[]> {
  const list = await (await loadShelf(PUZZLE_BOOK)).list(preset);
  return list.map(({ trap, theme, rating }, index) => ({ preset, number: index + 1, trap, theme, rating }));
}

export async function startPuzzle(task: PuzzleTask): Promise<void> {
  const [game, shelf] = await Promise.all([loadGame(PUZZLE_BOOK), loadShelf(PUZZLE_BOOK)]);
  start(game, (await shelf.list(task.preset))[task.number - 1]!.position, task);
}

/** `after` is the one on the table, which a reload has left out of those shown. */
export async function startNextPuzzle(preset: string, theme?: string, after?: Task): Promise<void> {
  if (after && shown.at(-1) !== after) shown.push(after);
  const all = await puzzlesOf(preset);
  const todays = puzzleOfTheDay(all, dateOf(new Date()));
  const puzzles = all.filter((each) => each !== todays && (theme === undefined || each.theme === theme));
  await startPuzzle({ ...nextPuzzle(puzzles, tries.peek(), shown)!, ...(theme && { pick: 'by-theme' }) });
}

/** The deal in play is left out: its mistakes would be help. */
export async function mistakesToRetry(): Promise<OwnMistake[]> {
  const inPlay = dealInPlay()?.link;
  const games = (await allSummaries()).filter(({ link }) => link !== inPlay);
  return waitingMistakes(games, tries.peek());
}

/** One that was got wrong waits for another sitting. */
export async function startAnotherMistake(after: Task): Promise<boolean> {
  const met = new Set([...shown.slice(sittingFrom), after].map((each) => keyOfTask(each)));
  return startFirstOf((await mistakesToRetry()).filter((each) => !met.has(keyOfTask(each))));
}

export function startMistakes(mistakes: readonly OwnMistake[]): Promise<boolean> {
  sittingFrom = shown.length;
  return startFirstOf(mistakes);
}

/** Takes the first of them whose game still has that move. Tells whether there was one. */
async function startFirstOf(mistakes: readonly OwnMistake[]): Promise<boolean> {
  for (const mistake of mistakes) {
    const past = await gameWithId(mistake.gameId);
    if (past?.moves[mistake.number - 1] !== mistake.trap) continue;
    // It shows cards that the player may not have met, and the game can still be taken up again.
    if (!past.isWinCertain) rememberHelp(past);
    start(past.game, past.positions[mistake.number - 1]!, mistake);
    return true;
  }
  return false;
}
