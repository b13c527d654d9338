import * as v from 'valibot';
import type { Move } from '../engine/move.ts';
import { isMove } from '../formats/moves.ts';

const move = v.custom<Move>(isMove);
const common = { number: v.number(), trap: move, theme: v.string() };

export const taskSchema = v.union([
  // The puzzle with that number, from 1, in a preset's list. `pick` is how it was chosen, if not by rating.
  v.object({
    ...common,
    preset: v.string(),
    rating: v.number(),
    pick: v.optional(v.picklist(['by-theme', 'of-the-day'])),
  }),
  // The move with that number in one of the player's own games.
  v.object({ ...common, gameId: v.string(), better: v.array(move) }),
]);

/** A position to practise on. */
export type Task = v.InferOutput<typeof taskSchema>;
export type PuzzleTask = Extract<Task, { rating: number }>;
export type OwnMistake = Exclude<Task, PuzzleTask>;

/** What its tries are kept under. */
export function keyOfTask(task: Task): string {
  return `${'rating' in task ? task.preset : task.gameId}/${task.number}`;
}
