import { readFileSync } from 'node:fs';
import { autoplay, review } from '../../src/index.ts';
import { makeBackup } from '../../src/session/backup.ts';
import { sessionOf } from '../support/sessions.ts';
import { BLUNDERED } from '../support/thrown-away.ts';
import { expectNoFindings } from './support/axe.ts';
import { watchQuestions } from './support/questions.ts';
import { bringIn } from './support/stored.ts';
import { expect, Table, test } from './support/table.ts';

const lost = sessionOf(BLUNDERED.deal, BLUNDERED.moves, BLUNDERED.rules);
const hinted = autoplay(sessionOf(1, '', BLUNDERED.rules).position);
const games = [lost.record, sessionOf(1, hinted.moves.join(' '), BLUNDERED.rules).record];
const BACKUP = JSON.parse(makeBackup({ games, stakes: [], settings: {}, setAside: [] }));
const { accuracy, luck } = review(lost.positions[0], lost.moves);

async function openWith(table: Table, backup: unknown) {
  await table.open('?deal=7&draw=3');
  await table.choose('Backup');
  await expect(await bringIn(table, backup)).toHaveText('2 games brought in.');
}

test('past games are appraised at rest, shown in the statistics, and merged into another device @slow', async ({
  table,
  page,
  browser,
  baseURL,
}) => {
  await openWith(table, BACKUP);
  await table.closeDialog();
  await table.choose('Statistics');
  await expect(page.locator('[data-appraising=done]')).toBeVisible({ timeout: 30_000 });
  await expect(page.locator('.history li').first()).toContainText(`accuracy ${accuracy}`);
  const blindWins = Number(hinted.won) + Number(autoplay(lost.positions[0]).won);
  await expect(page.locator('[data-wins]')).toHaveText([`${Number(hinted.won)}`, `${blindWins}`]);
  await expectNoFindings(page, 'progress');
  await table.button('Lesson: The longest column first').click();
  await expect(page.locator('.dock.lesson')).toBeVisible();
  expect((await table.storedGames()).filter(({ record }) => record.assisted)).toEqual([]);

  await table.choose('Backup');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    table.button('Save to a file').click(),
  ]);
  const saved = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(saved).toMatchObject({ version: 3, appraisals: { [lost.record.id]: { accuracy } } });

  // The other device has one of the games already, and being hidden it appraises none itself.
  const other = new Table(await browser.newPage({ baseURL }));
  await other.page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
  await other.open('?deal=7&draw=3');
  await other.choose('Backup');
  await expect(await bringIn(other, { ...BACKUP, games: [lost.record] })).toHaveText('1 game brought in.');
  await expect(await bringIn(other, saved)).toContainText('1 game was here already');
  await other.closeDialog();
  await other.choose('Statistics');
  await expect(other.page.locator('.history li')).toHaveText([/accuracy/u, /accuracy/u]);
  await other
    .button(/^Review/u)
    .first()
    .click();
  await expect(other.page.locator('[data-accuracy]')).toHaveAttribute('data-accuracy', `${accuracy}`, {
    timeout: 30_000,
  });
  await expect(other.page.getByRole('region', { name: 'Review' })).toContainText(luck);
  await other.page.close();
});

test('appraising waits for a pause, leaves the game in play alone, and stops at a key @slow', async ({
  table,
  page,
}) => {
  const asked = await watchQuestions(page);
  // The question is noted but never reaches the worker, so that it is sure to be open when the key is pressed.
  await page.addInitScript(() => {
    // oxlint-disable-next-line unbound-method -- It is called on each worker.
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.task === 'appraise') window.questions.push(message);
      else post.call(this, message);
    };
  });
  await page.clock.install();
  await openWith(table, BACKUP);
  await table.closeDialog();
  await table.play('d');
  for (let round = 0; round < 3; round++) {
    await page.keyboard.press('Shift');
    await page.clock.fastForward(12_000);
  }
  expect(await asked('appraise')).toEqual([]);

  await page.clock.fastForward(12_000);
  await expect.poll(async () => (await asked('appraise')).map(({ moves }) => moves)).toEqual([lost.moves]);
  await page.keyboard.press('Shift');
  expect(await page.evaluate(() => Object.keys(window.questions.at(-1)))).toEqual(['id']);
});
