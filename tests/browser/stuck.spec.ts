import { DRAW } from '../../src/engine/move.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { cardsHome } from '../../src/games/klondike/position.ts';
import { PRESETS } from '../../src/games/klondike/rules.ts';
import { statusOf } from '../../src/index.ts';
import { arrange, DEAD, dealOf, positionAfter } from './support/games.ts';
import { expect, type Table, test } from './support/table.ts';

const dead = dealOf(DEAD, { draw: 3 });
const WHOLE_STOCK = 'd d d d d d d d';
const offer = (table: Table, name: string) => table.page.getByRole('alert').getByRole('button', { name });

async function getStuck(table: Table) {
  await table.open(dead);
  await table.play(WHOLE_STOCK);
  await table.expectStatus('stuck');
}

test('stuck is told only once the whole stock is seen, and undo leads out', async ({ table, page }) => {
  await table.freezeTime();
  await table.open(dead);
  await table.play('d d d d d d d');
  await page.clock.runFor(1000);
  await table.expectStatus('playing');

  await table.play('d');
  await page.clock.runFor(1000);
  await table.expectStatus('stuck');
  await expect(page.getByRole('alert')).toContainText('The game is stuck');
  await offer(table, 'Undo').click();
  await table.expectStatus('playing');
  await expect(table.figure('moves')).toHaveText('7');
});

test('one playable card in the stock keeps the game going', async ({ table, page }) => {
  const columns = ['2C', 'AC 2S', 'AD AH 2D', 'AS 4D 4H 2H', '8D 5C', '7S', '9C'];
  await table.freezeTime();
  // The eight of hearts fits the nine, and then the seven of spades can leave its hidden cards.
  await table.open(dealOf(arrange(columns, 'KS KH 8H'), { draw: 3 }));
  await table.play(WHOLE_STOCK);
  await page.clock.runFor(1000);
  await table.expectStatus('playing');
});

test('a stuck game is still stuck after a reload, and offers a restart @slow', async ({ table }) => {
  await getStuck(table);
  await table.reload();
  await offer(table, 'Restart this deal').click();
  await table.expectStatus('playing');
  await table.expectPosition(dead.first);
});

test('a stuck game offers a new deal under the same rules', async ({ table, page }) => {
  await getStuck(table);
  await offer(table, 'New deal').click();
  await expect(page.getByRole('banner')).toContainText(/Draw threeDeal [\d,]+/u);
  await table.expectStatus('playing');
});

test('with open cards the stock counts as seen', async ({ table }) => {
  await table.open(dealOf(DEAD, PRESETS.thoughtful));
  await table.expectStatus('stuck');
});

/** Plays what first comes to hand, never undoing its own work, until the rules call the game stuck. */
function plainLine(first) {
  const moves = [];
  let position = first;
  while (position.stock.length > 0 || statusOf(position) === 'playing') {
    const { waste, columns } = position;
    const bases = columns.filter(({ faceDown }) => faceDown.length > 0).map(({ faceUp }) => faceUp[0]);
    const legal = klondike.legalMoves(position);
    const move =
      legal.find((candidate) => candidate.endsWith('f')) ??
      legal.find((candidate) => [...bases, waste.at(-1)].includes(candidate.slice(0, 2))) ??
      DRAW;
    moves.push(move);
    position = positionAfter(position, [move]);
  }
  return { moves, position };
}

test('a Vegas game is played to its end, and its balance carries over @slow', async ({ table }) => {
  const vegas = dealOf(1, PRESETS.vegasOne);
  const { moves, position } = plainLine(vegas.first);
  const points = 5 * cardsHome(position) - 52;
  const shown = (amount: number) => String(amount).replace('-', '−');
  expect(points).toBeGreaterThan(-52);

  await table.open(vegas);
  await expect(table.figure('score')).toHaveText('−52');
  await expect(table.figure('balance')).toHaveCount(0);
  await table.flipSettings('Carry the Vegas balance');
  await table.play(moves);
  await table.expectStatus('stuck');
  await expect(table.figure('score')).toHaveText(shown(points));

  await offer(table, 'New deal').click();
  await expect(table.figure('balance')).toHaveText(shown(points - 52));
});
