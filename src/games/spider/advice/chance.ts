import { corrected, logOddsOf } from '../../../advice/log-odds.ts';
import { roundedChance, unproven } from '../../../advice/ranking.ts';
import type { SpiderRules } from '../rules.ts';

/** How often the hints still win once their search has run out, as `bench/spider.ts hints` counts it. */
export const RAN_OUT_CHANCE = 0.005;

/**
 * A network learnt its chances from play with a far smaller search than the hints have. These lines through the
 * log-odds make up for that, and are printed by `npm run fit:chance`.
 */
export const CHANCE_LINES = {
  // Nearly all choices are all but won. They would decide a fit, and make the few doubtful ones too hopeful.
  1: { slope: 1, lift: 0 },
  2: { slope: 0.98, lift: 0.71 },
  4: { slope: 1.09, lift: 1.16 },
};

/** How often the hints go on to win where the network says this. */
export function chanceOf(estimate: number, { suits }: SpiderRules): number {
  return roundedChance(unproven(corrected(logOddsOf(estimate), CHANCE_LINES[suits])));
}
