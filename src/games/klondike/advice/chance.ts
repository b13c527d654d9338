import type { KlondikeRules } from '../rules.ts';
import { logistic } from './judge/network.ts';

/**
 * A network learnt its chances from its own play, and in draw 3 the race plays clearly better than that. This line
 * through the log-odds was fitted to the outcomes of deals 600,000,000 to 600,001,499.
 */
export const DRAW_THREE = { slope: 0.92, lift: 0.09 };

/** The chance to show for the network's estimate. Only a proof is certain of a win. */
export function chanceOf(estimate: number, { draw }: KlondikeRules): number {
  const logOdds = Math.log(estimate / (1 - estimate));
  const chance = draw === 3 ? logistic(DRAW_THREE.slope * logOdds + DRAW_THREE.lift) : estimate;
  return Math.min(0.999, Math.round(chance * 1000) / 1000);
}
