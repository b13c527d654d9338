import { COLUMN_COUNT as FREECELL_COLUMNS } from '../games/freecell/position.ts';
import { COLUMN_COUNT as KLONDIKE_COLUMNS } from '../games/klondike/position.ts';
import type { GameId } from '../games/registry.ts';
import { COLUMN_COUNT as SPIDER_COLUMNS } from '../games/spider/position.ts';
import type { JsonField, JsonValue } from './json-piles.ts';
import { pileNameOf } from './solvitaire-piles.ts';

const GAME_BY_COLUMNS = new Map<number, GameId>([
  [KLONDIKE_COLUMNS, 'klondike'],
  [FREECELL_COLUMNS, 'freecell'],
  [SPIDER_COLUMNS, 'spider'],
]);

const itemsOf = (value: JsonValue | undefined): readonly JsonValue[] =>
  value && 'items' in value ? value.items : [];

/** The game whose piles a JSON object has, if they show it. */
export function gameOfJson(fields: readonly JsonField[]): GameId | undefined {
  const valueOf = (...names: string[]): JsonValue | undefined =>
    fields.find(({ name }) => names.includes(pileNameOf(name)))?.value;
  if (valueOf('pyramid') !== undefined) return 'pyramid';
  const game = GAME_BY_COLUMNS.get(itemsOf(valueOf('tableaupiles', 'tableau', 'columns', 'cascades')).length);
  // With a stock it is Klondike with a column too many.
  return game === 'freecell' && itemsOf(valueOf('stock')).length > 0 ? undefined : game;
}
