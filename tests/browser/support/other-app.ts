import { expect, type Page } from '@playwright/test';
import { layoutOf } from '../../../src/engine/layout.ts';
import { gameOf } from '../../../src/library/lookup.ts';
import { positionAfter } from './games.ts';

export const pick = (page: Page, card: string) => page.locator(`[data-pick="${card}"]`);

/** Two quick taps on one spot are a double tap. So it taps left and right in turn, and waits if that is still too near. */
export function tapper() {
  let [taps, last] = [0, { x: Infinity, y: Infinity }];
  return async (control) => {
    const { x, y, width, height } = await control.boundingBox();
    const position = { x: width * (taps++ % 2 === 0 ? 0.2 : 0.8), y: height / 2 };
    const point = { x: x + position.x, y: y + position.y };
    if (Math.hypot(point.x - last.x, point.y - last.y) < 35) await control.page().waitForTimeout(450);
    last = point;
    await control.tap({ position });
  };
}

export async function tapIn(page: Page, cards: readonly string[]) {
  for (const card of cards) await pick(page, card).click();
}

/** Enters the columns of a game under way, and its foundations if it has no cells. The names are English. */
export async function enterColumns(page: Page, position) {
  const tap = tapper();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  for (const { faceDown, faceUp } of layoutOf(gameOf(position.rules), position).columns) {
    for (const _ of faceDown) await button('Hidden').tap();
    for (const card of faceUp) await tap(pick(page, card));
    await tap(button('Next pile'));
  }
}

/** Plays the large steps in a game whose cards the page does not know, and tells it each card that it asks for. */
export async function followToTheEnd(page: Page, first) {
  const game = gameOf(first.rules);
  const [tap, line] = [tapper(), [first]];
  await page.waitForTimeout(450);
  const counts = { named: 0, undone: 0 };
  const [asked, next] = [page.locator('.card.asked'), page.locator('.dock .primary[aria-disabled=false]')];
  const failure = page.locator('.step').filter({ hasText: /cannot be won|no way on|no move|did not start/u });
  while (!game.isWon(line.at(-1))) {
    await expect(asked.or(next).or(failure)).toBeVisible({ timeout: 60_000 });
    if (await failure.isVisible()) return { ...counts, won: false };
    if (await asked.isVisible()) {
      const [id, index] = await asked.evaluate((card) => {
        const cards = [...card.parentElement.querySelectorAll('.card')];
        return [card.parentElement.dataset.pile, cards.indexOf(card) - cards.length];
      });
      await tap(
        pick(
          page,
          game
            .piles(line.at(-1))
            .find((pile) => pile.id === id)
            .cards.at(index).card,
        ),
      );
      counts.named++;
      continue;
    }
    const step = await page.locator('.step').getAttribute('data-step');
    await tap(next);
    if (step === 'undo') {
      await expect(page.locator('.step')).not.toHaveAttribute('data-step', 'undo');
      line.length = Number(await page.locator('.scoreboard [data-figure=moves]').textContent()) + 1;
      counts.undone++;
    } else {
      for (const move of step.split(' ')) line.push(positionAfter(line.at(-1), move));
      await expect(page.locator('.scoreboard [data-figure=moves]')).toHaveText(String(line.length - 1));
    }
  }
  return { ...counts, won: true };
}
