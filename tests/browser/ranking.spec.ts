import type { Page } from '@playwright/test';
import { FIRST_GAME, GAME_IDS } from '../../src/games/books.ts';
import { deal, legalMoves, rank } from '../../src/index.ts';
import { expectNoFindings } from './support/axe.ts';
import { dealOf, positionAfter } from './support/games.ts';
import { holdRankings, watchQuestions } from './support/questions.ts';
import { test as hosted } from './support/static-host.ts';
import { expect, PHONE, type Table, test } from './support/table.ts';

/** Its moves differ by proof: with three cells taken, some win and some lose. */
const TIGHT_LINE = ['6S-c', '9C-c', '2H-c'] as const;
const tight = {
  query: `?game=freecell&deal=1&moves=${TIGHT_LINE.join('.')}`,
  position: positionAfter(deal(1, { game: 'freecell' }), TIGHT_LINE),
};

const ranked = (position) => rank(position, { style: 'natural' }).moves;
const movesOf = (position) => ranked(position).map(({ move }) => move);
const list = (page: Page) => page.locator('.move-list');
const row = (page: Page, move: string) => page.locator(`[data-move="${move}"]`);
const orderOn = (page: Page) =>
  page.locator('[data-move]').evaluateAll((rows) => rows.map(({ dataset }) => dataset.move));

async function askForChances(table: Table, entry = 'Legal moves') {
  await table.choose(entry);
  await table.page.getByRole('switch').click();
}

async function expectRanking(page: Page, position) {
  await expect(list(page)).toHaveAttribute('data-ranking', 'done');
  const shown = () =>
    page
      .locator('.move-list li')
      .evaluateAll((rows) =>
        rows.map((each) => [each.firstElementChild.dataset.move, Number(each.dataset.chance)]),
      );
  await expect.poll(shown).toEqual(ranked(position).map(({ move, winChance }) => [move, winChance]));
}

test('the chances come on request, count as help, and are the library’s', async ({ table, page }) => {
  const questions = await watchQuestions(page);
  const game = dealOf(42);
  await table.open(game);
  await table.play('d');
  const position = positionAfter(game.first, 'd');
  await table.choose('Legal moves');
  expect(await orderOn(page)).toEqual(legalMoves(position));
  await expect(page.locator('[data-chance]')).toHaveCount(0);
  expect((await table.storedGames())[0].record.assisted).toBeUndefined();

  await page.getByRole('switch').click();
  await expectRanking(page, position);
  await expect(row(page, 'AC-f')).toHaveAccessibleName(
    /^Send the ace of clubs up ?\. From the second column$/,
  );
  await expect(row(page, 'AC-f')).toHaveAccessibleDescription(/^Chance \d+%$/);
  expect((await table.storedGames())[0].record.assisted).toBe(true);
  const named = JSON.stringify(await questions('rank')).match(/(?<=")[A2-9TJQK][CDHS](?=")/g);
  const seen = [...position.columns.map(({ faceUp }) => faceUp[0]), ...position.waste];
  expect(new Set(named)).toEqual(new Set(seen));

  await table.closeDialog();
  await table.choose('Legal moves');
  await expect(page.getByRole('switch')).not.toBeChecked();
  await expect(page.locator('[data-chance]')).toHaveCount(0);
});

test('the list stands still under the pointer and the keys, and is sorted once they leave @slow', async ({
  table,
  page,
}) => {
  const release = await holdRankings(page);
  const best = movesOf(tight.position);
  await table.open(tight.query);
  for (const [enter, leave] of [
    [() => row(page, best.at(-1)).hover(), () => page.getByRole('switch').hover()],
    [() => page.keyboard.press('Tab'), () => page.keyboard.press('Shift+Tab')],
  ]) {
    await askForChances(table);
    await expect.poll(() => orderOn(page)).toEqual(best.toReversed());
    await enter();
    await release();
    await expect(list(page)).toHaveAttribute('data-ranking', 'done');
    expect(await orderOn(page)).toEqual(best.toReversed());
    await leave();
    await expectRanking(page, tight.position);
    await table.closeDialog();
  }
});

test('a press on a row that has just moved plays nothing, and a later one plays it', async ({
  table,
  page,
}) => {
  await table.freezeTime();
  await table.open(tight.query);
  await table.choose('Legal moves');
  await page.getByRole('switch').hover();
  await page.clock.runFor(600);
  const legal = legalMoves(tight.position);
  const moved = movesOf(tight.position).find((move, index) => move !== legal[index]);
  await page.getByRole('switch').click();
  await page.clock.runFor(1);
  await expectRanking(page, tight.position);
  await row(page, moved).click();
  await expect(table.figure('moves')).toHaveText('3');
  await page.clock.runFor(600);
  await row(page, moved).click();
  await expect(table.figure('moves')).toHaveText('4');
});

test('figures that come late are not shown for another position @slow', async ({ table, page }) => {
  const release = await holdRankings(page);
  await table.open(tight.query);
  await askForChances(table);
  await expect(list(page)).toHaveAttribute('data-ranking', 'rough');
  await table.closeDialog();
  await table.tool('Undo').click();
  await table.choose('Legal moves');
  await release();
  await expect(page.locator('[data-chance]')).toHaveCount(0);
  await page.getByRole('switch').click();
  await expect(list(page)).toHaveAttribute('data-ranking', 'rough');
  await release();
  await expectRanking(page, positionAfter(deal(1, { game: 'freecell' }), TIGHT_LINE.slice(0, 2)));
});

test('chances that cannot be worked out are no help', async ({ table, page, context }) => {
  await context.route('**/worker-*', (route) => route.abort());
  await table.open(dealOf(42));
  await table.play('d');
  await askForChances(table);
  await expect(page.getByRole('dialog')).toContainText('The chances could not be worked out.');
  await row(page, 'AC-f').click();
  await table.expectIn('foundation-C', 'AC');
  expect((await table.storedGames())[0].record.assisted).toBeUndefined();
});

test('the review tells a move in the past tense, and how much worse it was @slow', async ({
  table,
  page,
}) => {
  const { move: losing, winChance } = ranked(tight.position).at(-1);
  expect(winChance).toBe(0);
  // The list writes any free cell as `c`.
  await table.open(`${tight.query}.${losing}4`);
  await table.choose('Review');
  const review = page.getByRole('region', { name: 'Review' });
  await expect(review).toContainText(/Move 4: Mistake Lost here You moved the \w+ of \w+ to a free cell\./);
  await expect(review).toContainText('Your move gave 0%, and the best 100%.');
  await table.button('All moves').click();
  await expectRanking(page, tight.position);
  await expect(page.locator('.move-list [aria-current] > [data-move]')).toHaveAttribute('data-move', losing);
  await expect(row(page, losing)).toContainText('Your move');
  await expectNoFindings(page, 'the ranked list in the review');

  await table.closeDialog();
  await page.keyboard.press('ArrowLeft');
  await expect(review).toContainText('No move was clearly better: 100% chance.');
  await page.keyboard.press('m');
  await expect(page.getByRole('dialog', { name: 'The choices at move 3' })).toBeVisible();
  await expectRanking(page, positionAfter(deal(1, { game: 'freecell' }), TIGHT_LINE.slice(0, 2)));
});

test('moves that would read alike show their columns, and no others do', async ({ table, page }) => {
  await table.open('?game=spider&deal=1&lang=nb');
  await table.choose('Mulige trekk');
  await expect(page.locator('.move-list small:not(.for-readers)')).toContainText([
    'Fra andre til sjette kolonne',
    'Fra sjuende til sjette kolonne',
  ]);
  await expect(row(page, '3:QS-5').locator('.for-readers').last()).toHaveText('Fra tredje til femte kolonne');
  await expect(list(page)).not.toContainText(/kolonne \d/i);
});

hosted.describe('offline, on a phone', () => {
  hosted.use({ ...PHONE, serviceWorkers: 'allow' });

  hosted(
    'every game ranks its moves in Norwegian, and the list fits @slow',
    async ({ table, page, host }) => {
      await table.open(`?game=${FIRST_GAME}&deal=2`);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
      host.stop();
      for (const game of GAME_IDS) {
        await page.setViewportSize({ width: 320, height: 568 });
        await table.open(`?game=${game}&deal=1&lang=nb`);
        await askForChances(table, 'Mulige trekk');
        await expectRanking(page, deal(1, { game }));
        await expect(page.locator('.chance').first()).toHaveText(/^Sjanse \d+\s%$/);
        expect(
          await page.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth),
        ).toBe(0);
        await expectNoFindings(page, game);
      }
    },
  );
});
