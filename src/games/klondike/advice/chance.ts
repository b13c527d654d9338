import { corrected, logistic, logOddsOf } from '../../../advice/log-odds.ts';
import { roundedChance, unproven } from '../../../advice/ranking.ts';
import type { KlondikeRules } from '../rules.ts';

/**
 * A network learnt its chances from its own play, and in draw 3 the race plays clearly better than that. This line
 * through the log-odds was fitted to the outcomes of deals 600,000,000 to 600,000,999.
 */
export const DRAW_THREE = { slope: 0.93, lift: 0.07 };

/** The chance to show for the network's estimate. Only a proof is certain of a win. */
export function chanceOf(estimate: number, { draw }: KlondikeRules): number {
  if (estimate <= 0) return 0;
  return shown(draw === 3 ? corrected(logOdds(estimate), DRAW_THREE) : estimate);
}

/** The chance to show for a mean of trials, where the mean `anchor` stands for a chance that is on show already. */
export function chanceBeside(mean: number, anchor: number, anchorChance: number): number {
  return anchorChance === 0 ? 0 : shown(logistic(logOdds(mean) - logOdds(anchor) + logOdds(anchorChance)));
}

const shown = (chance: number): number => roundedChance(unproven(chance));
const logOdds = (chance: number): number => logOddsOf(unproven(chance));
