import { numberedDeck } from '../../src/cards/shuffle.ts';
import { advise } from '../../src/games/klondike/advice/advise.ts';
import { DRAW_THREE } from '../../src/games/klondike/advice/chance.ts';
import { networkFor } from '../../src/games/klondike/advice/networks.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import { playLegal } from '../../src/games/klondike/play.ts';
import { deal, isWon } from '../../src/games/klondike/position.ts';
import { interruptsLook } from '../../src/games/klondike/safe.ts';
import { viewOf } from '../../src/games/klondike/view.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { type Forecast, NO_CORRECTION } from './logistic-line.ts';
import { withValues } from './with-values.ts';

const RULES = klondikeRules({ draw: 3, takeBack: true });

/** Plays a deal blind at the quick effort, and gives the uncorrected chance at each choice with how the game ended. */
export function forecastsOf(dealNumber: number): Forecast[] {
  const chances: number[] = [];
  let position = deal(numberedDeck(dealNumber), RULES);
  for (;;) {
    const advice = advise(viewOf(position), networkFor(RULES));
    const { plans, winChance } = withValues(DRAW_THREE, NO_CORRECTION, () => withoutPauses(advice));
    if (plans[0] === undefined) break;
    // No line moves a chance of 0 or 1.
    if (winChance > 0 && winChance < 1) chances.push(winChance);
    for (const move of plans[0].flatMap(({ moves }) => moves)) {
      const before = position;
      position = playLegal(before, move);
      if (interruptsLook(before, position)) break;
    }
  }
  return chances.map((chance) => ({ logOdds: Math.log(chance / (1 - chance)), won: isWon(position) }));
}
