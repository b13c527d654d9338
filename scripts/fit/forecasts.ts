import { playOut } from '../../src/advice/autoplay.ts';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { DRAW_THREE } from '../../src/games/klondike/advice/chance.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import { deal } from '../../src/games/klondike/position.ts';
import { whole } from '../../src/games/klondike/whole.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { type Forecast, NO_CORRECTION } from './logistic-line.ts';
import { withValues } from './with-values.ts';

const RULES = klondikeRules({ draw: 3, takeBack: true });

/** Plays a deal blind at the quick effort, and gives the uncorrected chance at each choice with how the game ended. */
export function forecastsOf(dealNumber: number): Forecast[] {
  const chances: number[] = [];
  const first = deal(numberedDeck(dealNumber), RULES);
  const playing = playOut(whole, first, {}, ({ winChance }) => chances.push(winChance));
  const { won } = withValues(DRAW_THREE, NO_CORRECTION, () => withoutPauses(playing));
  // No line moves a chance of 0 or 1.
  return chances
    .filter((chance) => chance > 0 && chance < 1)
    .map((chance) => ({ logOdds: Math.log(chance / (1 - chance)), won }));
}
