import { expect, it } from 'vitest';
import { deal } from '../../src/games/klondike/position.ts';
import { deckOfRow, readRows, rulesOfRow } from '../support/data.ts';
import { verdictOf } from '../support/solving.ts';
import { IS_THOROUGH } from '../support/thorough.ts';

const STATES = 100_000_000;

it.each([1, 3] as const)('decides deals as lonelybot does in draw %i', { timeout: 900_000 }, (draw) => {
  const rows = readRows('deals').slice(0, IS_THOROUGH ? undefined : 250);
  const ours = rows.map((row) => [
    row.deck,
    verdictOf(deal(deckOfRow(row), rulesOfRow(row, { draw })), STATES),
  ]);
  expect(ours).toEqual(rows.map((row) => [row.deck, row[`draw${draw}`]]));
});
