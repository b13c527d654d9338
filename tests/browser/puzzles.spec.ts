import { readFileSync } from 'node:fs';
import { finish } from '../../src/games/klondike/finish.ts';
import { maker } from '../../src/games/klondike/puzzles/maker.ts';
import { shelf } from '../../src/games/klondike/puzzles/shelf.ts';
import { solve } from '../../src/index.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { expectNoFindings } from './support/axe.ts';
import { positionAfter } from './support/games.ts';
import { tapQuickly } from './support/pointers.ts';
import { bringIn, fixture, plantStorage } from './support/stored.ts';
import { expect, PHONE, type Table, test } from './support/table.ts';

test.use(PHONE);

const dockOf = ({ page }: Table) => page.locator('.practice');
const expectStanding = (table: Table, kind: string | RegExp) =>
  expect(dockOf(table)).toHaveAttribute('data-practice', kind);
const nameOn = ({ page }: Table) => page.locator('.deal-name p');

async function taskOn(table: Table) {
  await expectStanding(table, 'open');
  const id = await table.page.evaluate(() => history.state.gameId);
  const read = async () => (await table.storedGames()).find((game) => game.id === id)?.record.origin.task;
  await expect.poll(read).toBeDefined();
  return read();
}

async function puzzleOn(table: Table) {
  const { preset, number } = await taskOn(table);
  return { number, ...(await shelf.list(preset))[number - 1] };
}

async function solvePuzzle(table: Table, first) {
  let position = first;
  for (const move of solve(first).moves) {
    if (finish(position)) break;
    await table.play([move]);
    position = positionAfter(position, [move]);
  }
  await expectStanding(table, 'solved');
}

test('a trap is shown to lose, a reload keeps the result, and Back leads to the player’s own game @slow', async ({
  table,
  page,
}) => {
  await table.open('?deal=5');
  await table.play('d');
  await table.choose('Puzzles');
  await expectNoFindings(page, 'puzzles');
  await table.button('Solve a puzzle').click();
  const { position, trap } = await puzzleOn(table);
  await table.expectPosition(position);

  await table.play([trap]);
  const obstacle = withoutPauses(maker.obstacleAfter(position, trap, positionAfter(position, [trap])));
  const { lead, more } = shelf.words.en.explain(obstacle);
  await expect(dockOf(table)).toContainText(`${lead} ${more}`);
  await expect(page.locator('.stuck').first()).toHaveClass(new RegExp(obstacle.cards[0], 'u'));
  await expectNoFindings(page, 'a lost puzzle');
  await table.reload();
  await table.button('Take it back').click();
  await expectStanding(table, 'open');
  await solvePuzzle(table, position);
  await expect(dockOf(table)).toContainText('after a slip');
  expect(Number(await page.locator('[data-rating]').textContent())).toBeLessThan(800);
  expect(await table.storedGames('tries')).toMatchObject([{ solved: false }]);

  await page.goBack();
  await expect(nameOn(table)).toContainText('5');
  await expect(table.figure('moves')).toHaveText('1');
  await expect.poll(async () => (await table.storedGames()).length).toBe(1);
});

test('a clean solution raises the rating, whatever is switched on, and a hint does not @slow', async ({
  table,
  page,
}) => {
  await table.open('?deal=5&draw=3');
  await table.flipSettings('Coach');
  await page.evaluate(() => {
    const settings = JSON.parse(localStorage.getItem('sjuerkabal.settings'));
    localStorage.setItem(
      'sjuerkabal.settings',
      JSON.stringify({ ...settings, liveVerdict: true, showChance: true }),
    );
  });
  await table.reload();
  await table.choose('Puzzles');
  await table.button('Solve a puzzle').click();
  const first = await puzzleOn(table);
  expect(first.position.rules.draw).toBe(3);
  await solvePuzzle(table, first.position);
  await expect(dockOf(table)).toContainText('Solved! The trap was to');
  expect(Number(await page.locator('[data-rating]').textContent())).toBeGreaterThan(800);

  await tapQuickly(page, table.button('Next puzzle'));
  const second = await puzzleOn(table);
  expect(second.rating).toBeGreaterThan(first.rating);
  await table.tool('Hint').click();
  const results = async () => (await table.storedGames('tries')).toSorted((one, other) => one.at - other.at);
  await expect
    .poll(results)
    .toMatchObject([{ solved: true }, { solved: false, task: `drawThree/${second.number}` }]);
});

test('the puzzle of the day is named, and is never dealt as an ordinary one @slow', async ({
  table,
  page,
}) => {
  // On this day it is also the nearest to a new player's rating.
  await page.clock.setFixedTime(new Date('2026-12-30T12:00'));
  await table.open('?deal=5');
  await table.choose('Puzzles');
  await table.button('Solve a puzzle').click();
  const ordinary = await puzzleOn(table);
  await table.choose('Puzzles');
  await table.button(/^Puzzle of the day/u).click();
  await expect(nameOn(table)).toHaveText('Puzzle of the day');
  const todays = await puzzleOn(table);
  expect([todays.number, ordinary.number === todays.number]).toEqual([242, false]);
});

test('storage and a backup with puzzles open whole, merge once, and bring mistakes back', async ({
  table,
  page,
}) => {
  const [stored, backup] = [fixture('storage-v4'), fixture('backup-v3')];
  await plantStorage(page, {
    ...stored,
    stores: { ...stored.stores, tries: stored.stores.tries.filter(({ solved }) => !solved) },
  });
  await table.open();
  // The fixture was left in a puzzle.
  await expectStanding(table, 'wrong');
  await table.choose('Backup');
  await expect(await bringIn(table, backup)).toContainText('1 puzzle result brought in.');
  await expect(await bringIn(table, backup)).not.toContainText('puzzle result');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    table.button('Save to a file').click(),
  ]);
  const { version, tries, appraisals } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect({ version, tries, appraisals }).toEqual({
    version: 3,
    tries: backup.tries,
    appraisals: backup.appraisals,
  });
  await table.closeDialog();

  await table.choose('Puzzles');
  await expect(page.locator('.puzzle-rating')).toContainText('1 of 2 solved at the first try');
  await table.button(/^Learn from your mistakes.+from your own games/u).click();
  await expect(nameOn(table)).toHaveText('Learn from your mistakes');
  const { trap, better } = await taskOn(table);
  await table.play([trap]);
  await expect(dockOf(table)).toContainText('That is what you played then.');
  await table.button('Take it back').click();
  await table.play(better);
  await expect(dockOf(table)).toContainText(/That is the one!.+come back/u);
});
