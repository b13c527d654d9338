import type { Advising } from '../../src/advice/adviser.ts';
import { playOut } from '../../src/advice/autoplay.ts';
import { type Line, logOddsOf, NO_CORRECTION } from '../../src/advice/log-odds.ts';
import type { Rules } from '../../src/engine/position.ts';
import { DRAW_THREE } from '../../src/games/klondike/advice/chance.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import { whole as klondike } from '../../src/games/klondike/whole.ts';
import { CHANCE_LINES } from '../../src/games/spider/advice/chance.ts';
import { whole as spider } from '../../src/games/spider/whole.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import type { Forecast } from './logistic-line.ts';
import { withValues } from './with-values.ts';

/** A line that is in use, and the games that it is fitted to. */
export interface Correction {
  readonly line: Line;
  readonly game: Advising;
  readonly rules: Rules;
}

export const CORRECTIONS: Record<string, Correction> = {
  'draw-3': { line: DRAW_THREE, game: klondike, rules: klondikeRules({ draw: 3, takeBack: true }) },
  ...Object.fromEntries(
    ([2, 4] as const).map((suits) => [
      `spider-${suits}`,
      { line: CHANCE_LINES[suits], game: spider, rules: { game: 'spider', suits, scoring: 'none' } },
    ]),
  ),
};

/** Plays a deal blind at the quick effort, and gives the uncorrected chance at each choice with how the game ended. */
export function forecastsOf({ line, game, rules }: Correction, dealNumber: number): Forecast[] {
  const chances: number[] = [];
  const first = game.deal(game.numberedDeck(dealNumber, rules), rules);
  const playing = playOut(game, first, {}, ({ winChance }) => chances.push(winChance));
  const { won } = withValues(line, NO_CORRECTION, () => withoutPauses(playing));
  // No line moves a chance of 0 or 1.
  return chances
    .filter((chance) => chance > 0 && chance < 1)
    .map((chance) => ({ logOdds: logOddsOf(chance), won }));
}
