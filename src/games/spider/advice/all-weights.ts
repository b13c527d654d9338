import { parseTable, type Weights } from '../../../advice/network/weights.ts';
import type { SpiderRules } from '../rules.ts';
import { SHAPE } from './judge/layout.ts';
import { TABLE as one } from './tables/suits-1.ts';
import { TABLE as two } from './tables/suits-2.ts';
import { TABLE as four } from './tables/suits-4.ts';

const TABLES = { 1: one, 2: two, 4: four };

const weights: Partial<Record<SpiderRules['suits'], Weights>> = {};

/** This brings in every table. The page fetches only the one it needs. */
export function weightsFor({ suits }: SpiderRules): Weights {
  return (weights[suits] ??= parseTable(TABLES[suits], SHAPE));
}
