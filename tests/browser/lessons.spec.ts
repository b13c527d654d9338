import { MAXIMS } from '../../src/advice/findings.ts';
import { LESSONS } from '../../src/advice/klondike/lessons.ts';
import { firstPosition } from '../../src/games/line.ts';
import { solve } from '../../src/index.ts';
import { learn } from '../../src/wording/nb/learn.ts';
import { positionAfter } from './support/games.ts';
import { expect, test } from './support/table.ts';

test.use({ viewport: { width: 390, height: 760 }, locale: 'nb-NO' });

test('a child who taps what is ringed gets from the tour to a win', async ({ table, page }) => {
  await table.open();
  await table.choose(learn.title);
  await table.button(/Din første kabal/).click();
  for (const [stop, { lead }] of Object.values(learn.tour).entries()) {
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
  test(`the lesson ${name} is lost the tempting way and won the advised way`, async ({ table, page }) => {
    const { start, rules, follow, ignore } = LESSONS[name];
    const { task, regret, praise } = learn.lessons[name];
    await table.open(`?lesson=${name}`);
    await expect(page.locator('.lesson')).toContainText(task);
    await table.play([ignore]);
    await expect(page.locator('.lesson')).toContainText(regret);
    await table.button(learn.again).click();
    await table.play(follow);
    await expect(page.locator('.lesson')).toContainText(praise);
    const learnt = positionAfter(firstPosition(start, rules), follow);
    await table.winWith(learnt, solve(learnt).moves);
  });
}
