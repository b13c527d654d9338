import { cardsHome, isWon, type KlondikePosition } from '../../src/games/klondike/position.ts';
import { decide, findMostHome } from '../../src/games/klondike/solver/decide.ts';
import { FULL_PRUNING, type Pruning } from '../../src/games/klondike/solver/pruning.ts';
import type { Verdict } from '../../src/solver/outcome.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { after } from './positions.ts';

export const SHORTCUTS = Object.keys(FULL_PRUNING) as (keyof Pruning)[];
export const NO_PRUNING = Object.fromEntries(SHORTCUTS.map((name) => [name, false])) as Pruning;

const BYTES = 2 ** 30;

/** A winning line, if one is found within so many states. */
export function winOf(position: KlondikePosition, states: number) {
  const decision = withoutPauses(decide(position, { states, bytes: BYTES }));
  return decision.verdict === 'winnable' ? decision.moves : undefined;
}

/** The solver's verdict. "Winnable" can be trusted: its moves have been played to a win under the real rules. */
export function verdictOf(position: KlondikePosition, states: number, pruning = FULL_PRUNING): Verdict {
  const decision = withoutPauses(decide(position, { states, bytes: BYTES }, pruning));
  if (decision.verdict === 'winnable' && !isWon(after(position, decision.moves))) {
    throw new Error(`The solver's line does not win ${JSON.stringify(position)}`);
  }
  // The dive would otherwise cover for a search that drops a win.
  const isDropped =
    decision.verdict === 'winnable' &&
    pruning.dive &&
    verdictOf(position, states, { ...pruning, dive: false }) === 'unwinnable';
  if (isDropped) throw new Error(`The search loses what the dive wins: ${JSON.stringify(position)}`);
  return decision.verdict;
}

/** The most cards home, if the solver proves it. Its moves have been played to that many under the real rules. */
export function mostHomeOf(position: KlondikePosition, states: number, pruning = FULL_PRUNING) {
  const found = withoutPauses(findMostHome(position, { states, bytes: BYTES }, pruning));
  if (cardsHome(after(position, found.moves)) !== found.cardsHome) {
    throw new Error(
      `The solver's line does not bring ${found.cardsHome} home in ${JSON.stringify(position)}`,
    );
  }
  return found.isProven ? found.cardsHome : undefined;
}
