import { DRAW, movedCard, targetOf } from '../../src/engine/move.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { targetPile } from './support/aim.ts';
import { positionAfter, wonGame } from './support/games.ts';
import { dragMove, finger, isWhatATapPlays, tapMove } from './support/pointers.ts';
import { expect, PHONE, type Table, test, WITH_MOTION } from './support/table.ts';

test.use({ isPlain: false });

async function expectWin(table: Table, { moves, score }) {
  await table.expectStatus('won');
  await expect(table.page.getByRole('heading', { name: 'It came out!' })).toBeVisible();
  await expect(table.page.locator('.performer:visible')).toHaveCount(52);
  await expect(table.figure('moves')).toHaveText(String(moves.length));
  await expect(table.figure('score')).toHaveText(String(score));
}

test('a game is won by dragging with the mouse, and the win survives a reload @slow', async ({ table }) => {
  const game = wonGame(1);
  await table.open(game);
  let position = game.first;
  for (const move of game.moves) {
    await table.play([move]);
    position = positionAfter(position, [move]);
    await table.expectPosition(position);
  }
  await expectWin(table, game);

  await table.reload();
  await expectWin(table, game);
  await table.button('New deal').click();
  await table.expectStatus('playing');
  await expect(table.figure('moves')).toHaveText('0');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, ...WITH_MOTION });

  test('a draw-3 game is won by taps and drags, without waiting for any flight @slow', async ({
    table,
    page,
  }) => {
    const game = wonGame(3);
    await table.open(game);
    const touch = await finger(page);
    let position = game.first;
    for (const [index, move] of game.moves.entries()) {
      const taps = index % 3 > 0 && isWhatATapPlays(position, move);
      await (taps ? tapMove : dragMove)(page, touch, move);
      await expect(table.figure('moves')).toHaveText(String(index + 1));
      position = positionAfter(position, [move]);
    }
    await expectWin(table, game);
    await expect(page.locator('.celebration')).toHaveAttribute('data-phase', 'playing');
  });
});

test('a game is won by keyboard alone @slow', async ({ table, page }) => {
  const game = wonGame(3);
  await table.open(game);
  const press = async (key: string, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  const order = klondike.piles(game.first).map(({ id }) => id);
  let focused = 0;
  const goTo = async (pile: string) => {
    const steps = order.indexOf(pile) - focused;
    await press(steps < 0 ? 'ArrowLeft' : 'ArrowRight', Math.abs(steps));
    focused += steps;
  };

  // The game's name and the daily deal come first.
  await press('Tab', 3);
  await expect(table.pile('stock')).toBeFocused();
  let position = game.first;
  for (const [index, move] of game.moves.entries()) {
    if (move === DRAW) await press('d');
    else {
      const isMoved = ({ card }) => card === movedCard(move);
      const source = klondike.piles(position).find(({ cards }) => cards.some(isMoved));
      await goTo(source.id);
      await press('ArrowUp', source.cards.length - 1 - source.cards.findIndex(isMoved));
      if (index % 4 === 0) {
        await press('Space');
        await goTo(targetPile(move));
        await press('Space');
      } else await press(index % 2 && isWhatATapPlays(position, move) ? 'Enter' : String(targetOf(move)));
    }
    position = positionAfter(position, [move]);
  }
  await expectWin(table, game);

  await press('n');
  await press('Enter');
  await table.expectStatus('playing');
});
