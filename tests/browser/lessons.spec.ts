import { firstPosition } from '../../src/engine/start.ts';
import { MAXIMS } from '../../src/games/klondike/codes.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { LESSONS } from '../../src/games/klondike/lessons.ts';
import { lessonWords } from '../../src/games/klondike/wording/lessons-nb.ts';
import { names } from '../../src/games/klondike/wording/names.ts';
import { solve } from '../../src/index.ts';
import { learn } from '../../src/wording/nb/learn.ts';
import { dealOf, positionAfter } from './support/games.ts';
import { expect, test } from './support/table.ts';

test.use({ viewport: { width: 390, height: 760 }, locale: 'nb-NO' });

test('a child who taps what is ringed gets from the tour to a win @slow', async ({ table, page }) => {
  await table.open();
  await table.choose(learn.title);
  await table.button(/Din første kabal/).click();
  for (const [stop, { lead }] of Object.values(lessonWords.tour).entries()) {
    await expect(page.locator('.lesson')).toContainText(lead);
    await table.button(stop < 3 ? learn.next : learn.begin).click();
  }
  await table.play('d');
  await expect(page.locator('.hint-source')).toBeVisible();
  await table.tool('Angre').click();
  for (let move = 1; move <= LESSONS['first-game'].follow.length; move++) {
    const { x, y } = await page.locator('.hint-source').boundingBox();
    await page.mouse.click(x + 12, y + 8);
    await expect(table.figure('moves')).toHaveText(String(move));
  }
  await expect(page.locator('.lesson')).toContainText(learn.allTurned.lead);
  await table.button('Legg opp resten').click();
  await table.button(learn.nextLesson).click();
  await expect(page.locator('[data-lesson=turn-early]')).toBeVisible();
  await table.choose(learn.title);
  await expect(table.button(/Din første kabal/)).toContainText(learn.done);
  await expect(page.getByText(learn.done)).toHaveCount(1);
});

for (const name of MAXIMS) {
  test(`the lesson ${name} is lost the tempting way and won the advised way @slow`, async ({
    table,
    page,
  }) => {
    const { start, rules, follow, ignore } = LESSONS[name];
    const { task, regret, praise } = lessonWords.choices[name];
    await table.open(`?lesson=${name}`);
    await expect(page.locator('.lesson')).toContainText(task);
    await table.play([ignore]);
    await expect(page.locator('.lesson')).toContainText(regret);
    await table.button(learn.again).click();
    await table.play(follow);
    await expect(page.locator('.lesson')).toContainText(praise);
    const learnt = positionAfter(firstPosition(klondike, start, rules), follow);
    await table.winWith(learnt, solve(learnt).moves);
    await expect(page.locator('.result')).toBeInViewport();
    await expect(page.locator('.highlights, .share-result')).toHaveCount(0);
  });
}

test('the lesson about the jack does not ask again once he has gone up in his turn @slow', async ({
  table,
  page,
}) => {
  const { start, rules } = LESSONS['keep-down'];
  const { moves } = solve(positionAfter(firstPosition(klondike, start, rules), 'TC-3'));
  await table.open('?lesson=keep-down');
  await table.play(['TC-3', ...moves.slice(0, moves.indexOf('JD-f') + 1)]);
  await table.expectIn('foundation-D', 'JD');
  await expect(page.locator('.lesson p')).toHaveText(`${names.nb.lessons['keep-down']} ${learn.playOut}`);
});

test('a lesson leaves the player’s game and rules as they were, through a reload too @slow', async ({
  table,
  page,
}) => {
  const own = dealOf(7, { takeBack: true });
  const takeLesson = async () => {
    await table.choose(learn.title);
    await table.button(/Bruk trekkbunken/).click();
    await table.play('d');
  };
  await table.open(own);
  await table.play('d');
  await takeLesson();
  await table.reload();
  await table.button(learn.leave).click();
  await table.expectPosition(positionAfter(own.first, 'd'));

  await takeLesson();
  await table.tool('Ny kabal').click();
  await table.button('Begynn på nytt').click();
  await expect(page.locator('[data-lesson=use-stock]')).toBeVisible();
  await table.tool('Ny kabal').click();
  await table.button('Ny utdeling').click();
  await expect(page.locator('.deal-name')).toHaveAttribute('title', 'Sjuer · Hente ned: Ja');
});
