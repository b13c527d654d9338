import type { Adviser } from '../../../advice/adviser.ts';
import { parseTable, type Weights } from '../../../advice/network/weights.ts';
import type { SpiderPosition, SpiderView } from '../position.ts';
import type { SpiderRules } from '../rules.ts';
import { adviserWith } from './adviser-with.ts';
import { SHAPE } from './judge/layout.ts';

const TABLES = {
  1: () => import('./tables/suits-1.ts'),
  2: () => import('./tables/suits-2.ts'),
  4: () => import('./tables/suits-4.ts'),
};

const weights: Partial<Record<SpiderRules['suits'], Weights>> = {};

/** The page's adviser, which fetches only the table of weights that the rules need. */
export const adviser: Adviser<SpiderPosition, SpiderView> = {
  ...adviserWith(({ suits }) => weights[suits]!),
  async prepare({ suits }) {
    weights[suits] ??= parseTable((await TABLES[suits]()).TABLE, SHAPE);
  },
};
