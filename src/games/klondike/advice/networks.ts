import type { KlondikeRules } from '../rules.ts';
import { Network } from '../../../advice/network/network.ts';
import { parseTable } from '../../../advice/network/weights.ts';
import { SHAPE } from './judge/layout.ts';
import { type TableName, tableNameOf } from './judge/table.ts';
import { TABLE as oneOnce } from './tables/draw-1-passes-1.ts';
import { TABLE as oneThrice } from './tables/draw-1-passes-3.ts';
import { TABLE as oneUnlimited } from './tables/draw-1-passes-unlimited.ts';
import { TABLE as threeOnce } from './tables/draw-3-passes-1.ts';
import { TABLE as threeThrice } from './tables/draw-3-passes-3.ts';
import { TABLE as threeUnlimited } from './tables/draw-3-passes-unlimited.ts';

const TABLES: Record<TableName, string> = {
  'draw-1-passes-1': oneOnce,
  'draw-1-passes-3': oneThrice,
  'draw-1-passes-unlimited': oneUnlimited,
  'draw-3-passes-1': threeOnce,
  'draw-3-passes-3': threeThrice,
  'draw-3-passes-unlimited': threeUnlimited,
};

const networks: Partial<Record<TableName, Network>> = {};

/** This brings in every table. The page fetches only the one it needs. */
export function networkFor(rules: KlondikeRules): Network {
  const name = tableNameOf(rules);
  return (networks[name] ??= new Network(parseTable(TABLES[name], SHAPE)));
}
