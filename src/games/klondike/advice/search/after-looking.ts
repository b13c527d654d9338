import { shuffled } from '../../../../cards/shuffle.ts';
import { type CardMove, movedCard } from '../../../../engine/move.ts';
import { packCard } from '../../solver/bits.ts';
import { FULL_PRUNING } from '../../solver/pruning.ts';
import { Setup } from '../../solver/setup.ts';
import { imagine, unseenCards } from '../../view.ts';
import { goesHome } from '../observations.ts';
import type { Thinking } from '../thinking.ts';
import { BlindBoard } from './blind-board.ts';
import { Planner, TRIAL_PLANNING, type Worth } from './planner.ts';

/**
 * The networks for unlimited passes know only a stock that has been seen. So on one guess at the unseen cards, each
 * line is played, the rest of the stock is looked through, and the best plan from there is rated.
 */
export function worthAfterLooking(
  { view, network, random }: Thinking,
  lines: readonly (readonly CardMove[])[],
): Worth[] {
  const setup = new Setup(imagine(view, shuffled(unseenCards(view), random)), FULL_PRUNING);
  const planner = new Planner(setup, network);
  const board = new BlindBoard(setup);
  return lines.map((line) => {
    board.loadSeen(0);
    for (const move of line) board.move(packCard(movedCard(move)), goesHome(move));
    board.cut = 0;
    board.settle();
    planner.search(board, TRIAL_PLANNING);
    const { win, home, value } = planner.best;
    return { win, home, value };
  });
}
