import type { Adviser } from '../../../advice/adviser.ts';
import type { Rules } from '../../registry.ts';
import type { KlondikeRules } from '../rules.ts';
import { adviserWith } from './adviser.ts';
import { Network } from './judge/network.ts';
import { parseTable, type TableName, tableNameOf } from './judge/table.ts';

const TABLES: Record<TableName, () => Promise<{ TABLE: string }>> = {
  'draw-1-passes-1': () => import('./tables/draw-1-passes-1.ts'),
  'draw-1-passes-3': () => import('./tables/draw-1-passes-3.ts'),
  'draw-1-passes-unlimited': () => import('./tables/draw-1-passes-unlimited.ts'),
  'draw-3-passes-1': () => import('./tables/draw-3-passes-1.ts'),
  'draw-3-passes-3': () => import('./tables/draw-3-passes-3.ts'),
  'draw-3-passes-unlimited': () => import('./tables/draw-3-passes-unlimited.ts'),
};

const networks: Partial<Record<TableName, Network>> = {};
const adviser = adviserWith((rules) => networks[tableNameOf(rules)]!);

/** Fetches only the table of weights that these rules need. */
export async function loadAdviser(rules: Rules): Promise<{ adviser: Adviser }> {
  const name = tableNameOf(rules as KlondikeRules);
  networks[name] ??= new Network(parseTable((await TABLES[name]()).TABLE));
  return { adviser };
}
