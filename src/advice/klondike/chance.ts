import type { KlondikeRules } from '../../games/klondike/rules.ts';
import { logistic } from './judge/network.ts';
import { type TableName, tableNameOf } from './judge/table.ts';

/**
 * A network learnt its chances from its own play, which is weaker than play with a race. These lines through the
 * log-odds correct for that. `npm run bench:play -- --calibration` fits them.
 */
const CORRECTIONS: Record<TableName, readonly [slope: number, lift: number]> = {
  'draw-1-passes-1': [1, 0],
  'draw-1-passes-3': [1, 0],
  'draw-1-passes-unlimited': [1, 0],
  'draw-3-passes-1': [1, 0],
  'draw-3-passes-3': [1, 0],
  'draw-3-passes-unlimited': [1, 0],
};

/** To a tenth of a percent, and never certain of a win while cards are hidden. */
export function calibrated(win: number, rules: KlondikeRules): number {
  const [slope, lift] = CORRECTIONS[tableNameOf(rules)];
  const chance = logistic(slope * Math.log(win / (1 - win)) + lift);
  return Math.min(0.999, Math.round(chance * 1000) / 1000);
}
