// Lines from the solver, for where no unseen card bears on them.
import { playLine } from '../../../engine/line.ts';
import type { Move } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import { cardsHome, type KlondikePosition } from '../position.ts';
import { referee } from '../referee.ts';
import { decide, findMostHome } from '../solver/decide.ts';
import { FULL_PRUNING } from '../solver/pruning.ts';
import { Setup } from '../solver/setup.ts';
import { movesOf, stepsOf } from '../solver/steps.ts';
import type { Thinking } from './thinking.ts';
import { tidy, untilCardTurns } from './tidy.ts';

const STATES_FOR_ANOTHER_WIN = 1000;

export function* keepsWin(position: KlondikePosition, moves: readonly Move[]): Generator<unknown, boolean> {
  const line = playLine(referee, position, moves);
  return (
    line.ok && (yield* decide(line.value.at(-1)!, budgetOf(STATES_FOR_ANOTHER_WIN))).verdict === 'winnable'
  );
}

/** The line that brings the most cards home, if that is a gain. Vegas pays for the last count, not the highest. */
export function* searchCashIn({ imagined, effort }: Thinking): Generator<unknown, Move[] | undefined> {
  const { rules, mostHome } = imagined;
  const found = yield* findMostHome(imagined, budgetOf(effort.states));
  if (found.cardsHome <= (rules.scoring === 'vegas' ? cardsHome(imagined) : mostHome)) return undefined;
  const setup = new Setup(imagined, FULL_PRUNING);
  const steps = stepsOf(setup, found.moves);
  return movesOf(imagined, tidy(setup, rules.openCards ? steps : untilCardTurns(setup, steps), 'all'));
}
