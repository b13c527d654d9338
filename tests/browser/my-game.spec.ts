import { layoutOf } from '../../src/engine/layout.ts';
import { autoplay, deal, hint, solve } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { dealOf, positionAfter } from './support/games.ts';
import { enterColumns, followToTheEnd, pick, tapIn, tapper } from './support/other-app.ts';
import { tapQuickly } from './support/pointers.ts';
import { expect, PHONE, test } from './support/table.ts';

test.use(PHONE);

const real = dealOf(42).first;
const faceUpIn = (position) =>
  layoutOf(gameOf(position.rules), position).columns.flatMap(({ faceUp }) => faceUp);
const place = (page, name: string) => page.locator(`[data-place="${name}"]`);

async function openEditor(table, game: string, way: RegExp) {
  await table.choose('Solve my game');
  await table.page.getByRole('radio', { name: game, exact: true }).check();
  await table.button(way).click();
  await table.page.locator('.picture').waitFor();
}

test('a fresh FreeCell deal takes 51 taps, and its solution can be stepped through and copied @slow', async ({
  table,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    const request = async () => ({ release: () => document.documentElement.removeAttribute('data-awake') });
    navigator.wakeLock.request = () => (
      document.documentElement.toggleAttribute('data-awake', true),
      request()
    );
  });
  const cards = faceUpIn(deal(617, { game: 'freecell' }));
  await table.open();
  await openEditor(table, 'FreeCell', /^Just dealt/);
  await tapQuickly(page, pick(page, cards[0]));
  for (const card of cards.slice(1, 51)) await pick(page, card).tap();
  await expect(page.locator('.prompt')).toContainText('Every card is in');
  await table.button('Done').tap();
  await table.expectIn('column-8', cards[51]);
  await table.button('Show the solution').click();
  await expect(page.locator('html')).toHaveAttribute('data-awake');

  const step = page.locator('.step');
  await expect(step).toHaveAttribute('data-step', /-/u);
  const first = await step.textContent();
  await tapQuickly(page, table.button('Done, next'));
  await expect(table.figure('moves')).toHaveText('1');
  await table.button('Previous step').click();
  await expect(step).toHaveText(first);
  await table.button('The whole list').click();
  await table.button('Copy').click();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(lines).toHaveLength((await page.locator('dialog li').count()) + 1);
  expect(lines[1]).toContain(await step.locator('b').textContent());

  await table.closeDialog();
  await table.reload();
  await expect(step).toHaveText(first);
  await table.button('Close the steps').click();
  await expect(page.locator('html')).not.toHaveAttribute('data-awake');
});

test('a stuck FreeCell game is entered and won @slow', async ({ table, page }) => {
  const first = deal(617, { game: 'freecell' });
  const now = positionAfter(first, solve(first).moves.slice(0, 30));
  await table.open();
  await openEditor(table, 'FreeCell', /^In the middle/);
  await enterColumns(page, now);
  await tapIn(page, now.cells.filter(Boolean));
  await table.button('Done').click();
  await expect(page.locator('.prompt')).toContainText('have been put on the foundations');
  await page.waitForTimeout(450);
  await table.button('Done').tap();
  await table.button('Show the solution').click();
  expect(await followToTheEnd(page, now)).toEqual({ won: true, named: 0, undone: 0 });
  await table.expectStatus('won');
});

test('a Klondike game with twelve hidden cards is entered, judged and played to its end @slow', async ({
  table,
  page,
}) => {
  const first = deal(1);
  const { moves } = autoplay(first);
  const now = moves
    .map((_, at) => positionAfter(first, moves.slice(0, at)))
    .find(({ columns }) => columns.flatMap(({ faceDown }) => faceDown).length === 12);
  await table.open();
  await openEditor(table, 'Klondike', /^In the middle/);
  await enterColumns(page, now);
  for (const { kind, cards } of gameOf(now.rules).piles(now))
    if (kind === 'foundation' && cards.length > 0) await pick(page, cards.at(-1).card).tap();
  await place(page, 'waste').tap();
  await tapIn(page, now.waste);
  await place(page, 'stock').tap();
  await tapIn(page, now.stock);
  await table.button('Done').tap();

  await expect(page.locator('.answer h2')).toContainText('ways that the hidden cards can lie can be won');
  await expect(page.locator('.answer .blind')).toContainText(
    /Without seeing them, your chance is about \d+%\. Best move/u,
  );
  await table.button('I cannot undo').click();
  // The last card follows from the others.
  expect(await followToTheEnd(page, now)).toEqual({ won: true, named: 11, undone: 0 });
  await table.expectStatus('won');
});

test('a TriPeaks deal is uncovered with undo, and then solved @slow', async ({ table, page }) => {
  const first = deal(3, { game: 'tripeaks' });
  await table.open();
  await openEditor(table, 'TriPeaks', /^Just dealt/);
  for (const card of [...faceUpIn(first), ...first.home]) await pick(page, card).tap();
  await table.button('Done').tap();
  await table.button('I can undo').click();
  const { won, undone } = await followToTheEnd(page, first);
  expect([won, undone > 0]).toEqual([true, true]);
  await table.expectStatus('won');
});

test('a dead end is proven lost with its cards unknown @slow', async ({ table, page }) => {
  const { moves } = autoplay(real);
  const end = positionAfter(real, moves);
  const word = (cards) => cards.join('');
  const tops = Object.entries(end.foundations).flatMap(([suit, rank]) =>
    rank > 0 ? ['A23456789TJQK'[rank - 1] + suit] : [],
  );
  const columns = end.columns.map(
    ({ faceDown, faceUp }) =>
      `${'??'.repeat(faceDown.length)}${faceDown.length > 0 ? '-' : ''}${word(faceUp)}`,
  );
  await table.open(`?position=${[word(tops), word(end.stock), word(end.waste), ...columns, 1].join('.')}`);
  await table.tool('Can it be won?').click();
  await expect(page.locator('.answer h2')).toHaveText('It is lost, whatever lies hidden');
});

test('turned cards are asked for, hints are fair, and a slip is mended with its move @slow', async ({
  table,
  page,
}) => {
  await table.open();
  await openEditor(table, 'Klondike', /^Just dealt/);
  await tapIn(page, ['TC', 'AC', '4C', '8S', 'KS', 'QH']);
  await table.button('Done').click();
  await expect(page.getByRole('alert')).toContainText('1 face-up card is missing');
  await tapIn(page, ['9D']);
  await table.button('Done').click();
  await page.locator('.answer b').waitFor();
  await table.card('9D').click();
  await expect(page.locator('.dock')).toContainText('Seventh column: which card is on top?');
  await tapIn(page, ['TC']);
  await expect(page.locator('.dock')).toContainText('The ten of clubs is entered already');
  await table.pile('stock').click();
  await expect(table.notices).toContainText('First say which card');
  await pick(page, 'AC').focus();
  await page.keyboard.type('as');
  await table.button('Correct').click();
  await expect(place(page, 'column-7 6')).toHaveAttribute('aria-pressed', 'true');
  await place(page, 'column-7 7').click();
  await tapIn(page, ['9H']);
  await table.button('Done').click();
  const now = positionAfter(real, '9H-1');
  await table.expectPosition(now);
  await table.storedGames();
  await table.reload();
  await table.expectPosition(now);
  await table.tool('Hint').click();
  await expect(page.locator('.hint')).toContainText(hint(now, { style: 'natural' }).reason);

  await table.tool('New game').click();
  await table.button(/^Restart/).click();
  await page.getByText('Your move').waitFor();
  await table.card('9H').click();
  await table.expectPosition(now);
});

test('the draft outlasts a stray touch, a reload and the bin, and cards can be typed @slow', async ({
  table,
  page,
}) => {
  await table.open();
  await openEditor(table, 'Klondike', /^In the middle/);
  await page.keyboard.type('10c9h\n?spar ess 3x\n');
  await expect(page.getByRole('alert')).toContainText('That is not a card');
  await page.evaluate(() => history.back());
  await expect(page.locator('dialog')).toHaveCount(0);
  await table.reload();
  await openEditor(table, 'Klondike', /3 cards entered/);
  await table.button('Clear the table').click();
  await expect(page.locator('.picture .card-label')).toHaveCount(0);
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect(place(page, 'column-2 2')).toHaveAccessibleName('Column 2, card 2: ace of spades');
  await table.button('Done').click();
  await expect(page.getByRole('alert')).toContainText('That leaves 48 cards for the stock');
  await tapQuickly(page, table.button('Next pile'));
  await expect(page.locator('.prompt b')).toHaveText('Column 3');
});

test('Spider asks for each card of a new row, twins too @slow', async ({ table, page }) => {
  const first = deal(5, { game: 'spider' });
  const slowly = async (cards) => {
    for (const card of cards) await pick(page, card).dispatchEvent('click');
  };
  await table.open();
  await openEditor(table, 'Spider', /^Just dealt/);
  await page.waitForTimeout(450);
  await slowly(faceUpIn(first));
  await tapper()(table.button('Done'));
  await table.pile('stock').tap();
  const row = first.stock.slice(0, 10).map((piece) => piece.slice(0, 2));
  await slowly(row);
  await table.storedGames();
  await table.reload();
  for (const [at, card] of row.entries())
    await expect(
      table
        .pile(`column-${at + 1}`)
        .locator('[data-card]')
        .last(),
    ).toHaveAttribute('data-card', card);
});

test('a move beside the solution gets a new one from there @slow', async ({ table, page }) => {
  await table.open('?game=freecell&deal=1');
  await table.tool('Can it be won?').click();
  await table.button('Large steps').click();
  await expect(page.locator('.step')).toHaveAttribute('data-step', /-/u);
  await table.card('6S').tap();
  await expect(table.figure('moves')).toHaveText('1');
  await expect(page.locator('.step')).toHaveAttribute('data-step', /-/u);
  await page.evaluate(() => history.back());
  await expect(page.locator('.dock')).toHaveCount(0);
});

test('the stock is asked about, and a card that cannot be there is refused @slow', async ({
  table,
  page,
}) => {
  await table.open();
  await openEditor(table, 'Aces Up', /^In the middle/);
  await page.getByRole('textbox').pressSequentially('AS\nAH\nAD\nKC');
  await table.button('Done').click();
  await expect(page.getByRole('alert')).toContainText('how many cards the stock has');
  await page.getByLabel('Cards left in the stock').selectOption('0');
  await table.button('Done').click();
  await expect(page.getByRole('alert')).toContainText('The ace of clubs is missing');
  await page.getByLabel('Cards left in the stock').selectOption('4');
  await table.button('Done').click();
  await page.locator('.answer b').waitFor();
  await table.pile('stock').click();
  await tapIn(page, ['2S', '5S', '3H', '4D']);
  await expect(page.locator('.dock')).toContainText('It cannot be the four of diamonds');
  await tapIn(page, ['AC']);
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'unwinnable');
  await expect(table.pile('discard').locator('[data-card]')).toHaveCount(0);
});

test('a past game that waits for a card can be played on @slow', async ({ table, page }) => {
  await table.open();
  await openEditor(table, 'Klondike', /^Just dealt/);
  await tapIn(page, faceUpIn(real));
  await table.button('Done').click();
  await page.locator('.answer b').waitFor();
  await table.pile('stock').click();
  await table.newDeal();
  await table.choose('Statistics');
  await page.locator('.history .listed').click();
  await table.button('Play on').click();
  await tapIn(page, ['8C']);
  await table.expectPosition(positionAfter(real, 'd'));
});

test('an entered game has rules of its own, and no part in the Vegas balance @slow', async ({
  table,
  page,
}) => {
  await table.open('?deal=1&passes=1&takeBack=yes&scoring=vegas');
  await table.flipSettings('Carry the Vegas balance');
  await table.choose('Solve my game');
  await page.getByText('Change the rules').click();
  await expect(page.getByRole('group', { name: 'Scoring' }).getByLabel('Vegas')).not.toBeChecked();
  await page.getByRole('group', { name: 'Scoring' }).getByLabel('Vegas').check();
  await table.button(/^Just dealt/).click();
  await tapIn(page, faceUpIn(real));
  await table.button('Done').click();
  await expect(table.figure('score')).toHaveText('−52');
  await expect(table.figure('balance')).toHaveCount(0);
  expect(await table.storedGames('stakes')).toMatchObject([{ points: -52 }]);
});

test('on a phone held sideways the editor keeps its buttons in view, beside a fault too @slow', async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await table.open(dealOf(7));
  await openEditor(table, 'Klondike', /^In the middle/);
  await table.button('Done').click();
  await expect(page.getByRole('alert')).toContainText('That leaves 52 cards');
  for (const control of [
    table.button('Done'),
    table.button('Next pile'),
    place(page, 'column-7 1'),
    pick(page, 'KS'),
  ])
    await expect(control).toBeInViewport({ ratio: 1 });
});
