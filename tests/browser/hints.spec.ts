import type { Page } from '@playwright/test';
import type { Move } from '../../src/engine/move.ts';
import * as library from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { instruct } from '../../src/wording/deed.ts';
import { hintWords } from '../../src/wording/en/hints.ts';
import { routeOf } from './support/aim.ts';
import { DEAD, dealOf, positionAfter } from './support/games.ts';
import { expect, PHONE, type Table, test } from './support/table.ts';

const { legalMoves, statusOf } = library;
const hint = (position) => library.hint(position, { style: 'natural' });
const autoplay = (position) => library.autoplay(position, { style: 'natural' });
const percent = (chance: number) => `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;

const panel = (page: Page) => page.locator('.hint');

/** The move that the hint on the table shows. It is asked for unless one is up already. */
async function hintedMove(table: Table): Promise<Move> {
  if (!(await panel(table.page).isVisible())) await table.tool('Hint').click();
  return (await panel(table.page).getAttribute('data-hint')) as Move;
}

function dealThatHintsWin(draw: 1 | 3) {
  for (let number = 1; ; number++) {
    const game = dealOf(number, { draw });
    if (autoplay(game.first).won) return game;
  }
}

test('a game is won by following hints alone, and they are the moves of autoplay @slow', async ({
  table,
}) => {
  const game = dealThatHintsWin(3);
  await table.open(game);
  const followed: Move[] = [];
  for (
    let position = game.first;
    statusOf(position) === 'playing';
    position = positionAfter(game.first, followed)
  ) {
    followed.push(await hintedMove(table));
    await table.play(followed.slice(-1));
    await expect(table.figure('moves')).toHaveText(String(followed.length));
  }
  await table.expectStatus('won');
  expect(followed).toEqual(autoplay(game.first).moves);
  expect(await table.storedGames()).toMatchObject([{ record: { assisted: true } }]);
});

/** The first deal whose hint is as wanted, so that no test depends on which move a hint picks. */
function dealWhoseHint(isWanted: (given: library.Hint) => boolean) {
  const deals = Array.from({ length: 200 }, (_, index) => dealOf(index + 1));
  return deals.find(({ first }) => isWanted(hint(first)));
}

test('a hint marks its cards and says why', async ({ table, page }) => {
  const game = dealWhoseHint(({ moves }) => /^A.-f$/.test(moves[0]));
  const {
    moves: [move],
    reason,
  } = hint(game.first);
  await table.open(game);
  await page.keyboard.press('h');
  await expect(panel(page)).toContainText(
    `${instruct(gameOf(game.first.rules), game.first, [move], 'en')} ${reason}`,
  );
  expect(await page.locator('.hint-source').boundingBox()).toEqual(
    await page.locator(routeOf(game.first, move).card).boundingBox(),
  );
  expect(await page.locator('.hint-target').boundingBox()).toEqual(
    await table.pile(`foundation-${move[1]}`).locator('.slot').boundingBox(),
  );
  await table.play([legalMoves(game.first).find((other) => other !== move)]);
  await expect(page.locator('.hint, .hint-marks')).toHaveCount(0);
});

test('asking again says so when there is no other move to suggest @slow', async ({ table, page }) => {
  const game = dealWhoseHint(({ alternatives }) => alternatives.length === 0);
  await table.open(game);
  const move = await hintedMove(table);
  await expect(panel(page)).not.toContainText('No other suggestion');
  await table.tool('Hint').click();
  await expect(panel(page)).toContainText('No other suggestion');
  await expect(panel(page)).toHaveAttribute('data-hint', move);
  await page.keyboard.press('Escape');
  await hintedMove(table);
  await expect(panel(page)).not.toContainText('No other suggestion');
});

test('asking again shows the next best with its chance, and then the best again @slow', async ({
  table,
  page,
}) => {
  const game = dealWhoseHint(({ winChance, alternatives }) =>
    alternatives.some((other) => other.winChance < winChance - 0.02),
  );
  const { moves, winChance, alternatives } = hint(game.first);
  await table.open(game);
  expect(await hintedMove(table)).toBe(moves[0]);
  await expect(panel(page)).not.toContainText('%');
  for (const other of alternatives) {
    await table.tool('Hint').click();
    await expect(panel(page)).toHaveAttribute('data-hint', other.moves[0]);
    await expect(panel(page)).toContainText(other.reason);
    const [own, best] = [percent(other.winChance), percent(winChance)];
    await expect(panel(page)).toContainText(
      own === best ? `Just as good: ${own} chance` : `${own} chance, against ${best}`,
    );
  }
  await table.tool('Hint').click();
  await expect(panel(page)).toHaveAttribute('data-hint', moves[0]);
  await table.tool('Hint').click();
  await expect(panel(page)).toContainText('Another move');
  await page.keyboard.press('Escape');
  expect(await hintedMove(table)).toBe(moves[0]);
});

test('the expert’s turns are one hint, which counts down', async ({ table, page }) => {
  await page.addInitScript(() => localStorage.setItem('sjuerkabal.settings', '{"style":"expert"}'));
  await table.open(dealOf(DEAD, { draw: 3 }));
  await table.tool('Hint').click();
  await expect(panel(page)).toContainText('Turn the stock 8 times.');
  await table.play('d d d d d d');
  await expect(panel(page)).toContainText('Turn the stock twice.');
  await table.play('d d');
  await expect(panel(page)).toHaveCount(0);
  await table.tool('Hint').click();
  await expect(panel(page)).toContainText(hintWords.nothingHelps);
  await expect(table.button('Play for me')).toHaveCount(0);
});

test('an undo takes a hint away, and the next one is about the table on show', async ({ table, page }) => {
  const game = dealOf(9);
  await table.open(game);
  await table.play([await hintedMove(table)]);
  await hintedMove(table);
  await table.tool('Undo').click();
  await expect(panel(page)).toHaveCount(0);
  expect(await hintedMove(table)).toBe(hint(game.first).moves[0]);
  await expect(panel(page)).toContainText(hint(game.first).reason);
});

test('the chance is hidden until asked for, and then follows the game', async ({ table }) => {
  const game = dealOf(42);
  const shown = (line: Move[]) => percent(hint(positionAfter(game.first, line)).winChance);
  await table.open(game);
  await expect(table.figure('chance')).toHaveCount(0);
  await table.flipSettings('Show the chance of winning');
  await expect(table.figure('chance')).toHaveText(shown([]));
  await table.play('AC-f 9H-1 AS-f');
  await expect(table.figure('chance')).toHaveText(shown(['AC-f', '9H-1', 'AS-f']));
});

test.describe('play for me', () => {
  test.use(PHONE);

  test('plays on by itself, and the touch that stops it plays nothing @slow', async ({ table, page }) => {
    const game = dealOf(42);
    await table.open(game);
    await table.tool('Hint').tap();
    await table.button('Play for me').tap();
    await expect(table.figure('moves')).toHaveText('2');
    await table.pile('stock').tap();
    await expect(panel(page)).toHaveCount(0);
    const played = Number(await table.figure('moves').textContent());
    await page.waitForTimeout(2500);
    await table.expectPosition(positionAfter(game.first, autoplay(game.first).moves.slice(0, played)));
  });

  test('ends when the game is stuck @slow', async ({ table, page }) => {
    await table.open(dealOf(DEAD, { draw: 3 }));
    await page.keyboard.press('p');
    await table.expectStatus('stuck');
    await expect(table.button('Stop')).toHaveCount(0);
    await expect(table.figure('moves')).toHaveText('8');
  });
});

test.describe('the worker', () => {
  for (const [fate, kill] of [
    ['closes without a word', 'self.close()'],
    ['throws', 'void setTimeout(() => { throw new Error("Killed by the test"); })'],
    ['hangs', 'void setTimeout(() => { for (;;); })'],
  ]) {
    test(`is replaced when it ${fate}`, async ({ table, page, context }) => {
      context.removeAllListeners('weberror');
      const game = dealOf(42);
      await table.open(game);
      await hintedMove(table);
      await page
        .workers()[0]
        .evaluate(kill)
        .catch(() => undefined);
      await table.play('AC-f d');
      await table.tool('Undo').click();
      expect(await hintedMove(table)).toBe(hint(positionAfter(game.first, 'AC-f')).moves[0]);
    });
  }

  test('that cannot be fetched costs only the hint, until it can', async ({ table, page, context }) => {
    await context.route('**/worker-*', (route) => route.abort());
    await table.open(dealOf(42));
    await table.tool('Hint').click();
    await expect(table.notices).toContainText('The hint did not arrive');
    await table.play('AC-f');
    await context.unrouteAll();
    await table.tool('Hint').click();
    await expect(panel(page)).toBeVisible();
  });

  test('is sent no hidden card, and its late answer is dropped', async ({ table, page }) => {
    await page.addInitScript(`
      window.sent = [];
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        sent.push(message);
        setTimeout(() => post.call(this, message), 300);
      };`);
    const game = dealOf(42);
    await table.open(game);
    await page.evaluate(
      `for (const key of 'hd') document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))`,
    );
    await page.waitForTimeout(2000);
    await expect(panel(page)).toHaveCount(0);
    const named = (await page.evaluate<string>('JSON.stringify(sent)')).match(/(?<=")[A2-9TJQK][CDHS](?=")/g);
    const seen = [...game.first.columns.map(({ faceUp }) => faceUp[0]), game.first.stock[0]];
    expect(seen).toEqual(expect.arrayContaining(named!));
  });
});
