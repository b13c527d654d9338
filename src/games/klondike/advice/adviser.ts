import type { Adviser } from '../../../advice/adviser.ts';
import type { KlondikePosition } from '../position.ts';
import type { KlondikeView } from '../view.ts';
import { adviserWith } from './adviser-with.ts';
import { Network } from '../../../advice/network/network.ts';
import { parseTable } from '../../../advice/network/weights.ts';
import { SHAPE } from './judge/layout.ts';
import { type TableName, tableNameOf } from './judge/table.ts';

const TABLES: Record<TableName, () => Promise<{ TABLE: string }>> = {
  'draw-1-passes-1': () => import('./tables/draw-1-passes-1.ts'),
  'draw-1-passes-3': () => import('./tables/draw-1-passes-3.ts'),
  'draw-1-passes-unlimited': () => import('./tables/draw-1-passes-unlimited.ts'),
  'draw-3-passes-1': () => import('./tables/draw-3-passes-1.ts'),
  'draw-3-passes-3': () => import('./tables/draw-3-passes-3.ts'),
  'draw-3-passes-unlimited': () => import('./tables/draw-3-passes-unlimited.ts'),
};

const networks: Partial<Record<TableName, Network>> = {};

/** The page's adviser, which fetches only the table of weights that the rules need. */
export const adviser: Adviser<KlondikePosition, KlondikeView> = {
  ...adviserWith((rules) => networks[tableNameOf(rules)]!),
  async prepare(rules) {
    const name = tableNameOf(rules);
    networks[name] ??= new Network(parseTable((await TABLES[name]()).TABLE, SHAPE));
  },
};
