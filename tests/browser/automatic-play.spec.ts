import { finish } from '../../src/games/klondike/finish.ts';
import { arrange, dealOf, positionAfter, wonGame } from './support/games.ts';
import { expect, test } from './support/table.ts';

// The three of hearts fits after the two, but a black two may still need it.
const HEARTS = arrange(['8S', '9H', '3H 2H AH', '9D', '8C', '5D', 'KS'], 'QD 7H AD');
const hearts = dealOf(HEARTS);
const AUTO_HOME = 'Send cards up for me';

test.describe('auto-home', () => {
  test.beforeEach(({ table }) => table.freezeTime());

  test('is off until the player turns it on', async ({ table, page }) => {
    await table.open(hearts);
    await table.play('d');
    await page.clock.runFor(3000);
    await table.expectPosition(positionAfter(hearts.first, 'd'));
  });

  test('sends only safe cards, and they are undone and redone with the move', async ({ table, page }) => {
    await table.open(hearts);
    await table.flipSettings(AUTO_HOME);
    await table.play('d');
    await page.clock.runFor(3000);
    await table.expectPosition(positionAfter(hearts.first, 'd AH-f 2H-f'));

    await table.tool('Undo').click();
    await page.clock.runFor(3000);
    await table.expectPosition(hearts.first);
    await table.tool('Redo').click();
    await table.expectPosition(positionAfter(hearts.first, 'd AH-f 2H-f'));
  });

  test('leaves an ace on the waste in draw 3, where taking it shifts the stock', async ({ table, page }) => {
    const drawThree = dealOf(HEARTS, { draw: 3 });
    await table.open(drawThree);
    await table.flipSettings(AUTO_HOME);
    await table.play('d');
    await page.clock.runFor(3000);
    await table.expectPosition(positionAfter(drawThree.first, 'd AH-f 2H-f'));
  });

  test('does not follow the player into the next game', async ({ table, page }) => {
    await table.open(hearts);
    await table.flipSettings(AUTO_HOME);
    await table.play('d');
    await table.tool('New game').click();
    await table.button('Restart this deal').click();
    await page.clock.runFor(3000);
    await table.expectPosition(hearts.first);
  });
});

test('auto-finish is offered once it is sure to win, and wins @slow', async ({ table }) => {
  const game = wonGame(1);
  const ready = game.moves.findIndex((_, count) =>
    finish(positionAfter(game.first, game.moves.slice(0, count))),
  );
  await table.open(game);
  await table.play(game.moves.slice(0, ready - 1));
  await expect(table.figure('moves')).toHaveText(String(ready - 1));
  await expect(table.button('Finish the game')).toHaveCount(0);

  await table.play([game.moves[ready - 1]]);
  await table.button('Finish the game').click();
  await table.expectStatus('won');
});
