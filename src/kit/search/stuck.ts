import type { Patience } from '../patience.ts';
import type { KitPosition } from '../position.ts';
import { Board } from './board.ts';
import { listKnownSteps, MOST_STEPS } from './options.ts';
import { DRAW_STEP, HOME, targetIn } from './steps.ts';
import { tablesOf } from './tables.ts';
import { Tree } from './tree.ts';

/** With more positions than this in reach, the game is not called stuck. */
const MOST_STATES = 50_000;
const SLICE = 512;

/** Whether it is proven that no legal moves turn a card of the tableau, bring one home or deal a row. */
export function* searchStuck(patience: Patience, position: KitPosition): Generator<void, boolean> {
  const board = new Board(tablesOf(patience)).load(position);
  if (board.isWon) return false;
  const [tree, steps] = [new Tree(board, 2 * MOST_STEPS), new Int32Array(MOST_STEPS)];
  tree.plant();
  for (let node = 0; node < tree.count; node++) {
    if (tree.count > MOST_STATES) return false;
    if (tree.room < MOST_STEPS) yield* tree.grow();
    if ((node + 1) % SLICE === 0) yield;
    tree.goTo(node);
    for (const step of steps.subarray(0, listKnownSteps(board, steps))) {
      if (targetIn(step) === HOME || step === DRAW_STEP) return false;
      board.play(step);
      if (board.uncovered !== 0) return false;
      tree.add(node, step);
      board.undo();
    }
  }
  return true;
}
