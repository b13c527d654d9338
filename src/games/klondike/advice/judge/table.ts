import type { KlondikeRules } from '../../rules.ts';

export type TableName = `draw-${KlondikeRules['draw']}-passes-${KlondikeRules['passes']}`;

/** One table serves with and without take-back, and under any scoring. */
export function tableNameOf({ draw, passes }: Pick<KlondikeRules, 'draw' | 'passes'>): TableName {
  return `draw-${draw}-passes-${passes}`;
}
