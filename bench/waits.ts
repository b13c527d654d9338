// How long a player waits, in a real browser: for a graded deal, for a review, and for each move's chance.
import { chromium } from 'playwright-core';
import { GREEDY, playPlainly } from '../src/games/klondike/advice/plain-player.ts';
import { Random } from '../src/cards/random.ts';
import { duration } from '../src/cli/figures.ts';
import { autoplay, deal, GAMES, type Move } from '../src/index.ts';
import { launchOptions, servePage } from '../tests/browser/support/launch.ts';
import { dragMove, mouse } from '../tests/browser/support/pointers.ts';
import { timeClick, timeRanking } from './page-timings.ts';

const DEALS = 60;
const REVIEWS = 8;
/** A quick player's time to find the next button, in which the hints' worker starts. */
const READING_MS = 500;
const RANKED_DEALS = 4;
/** The moves played before the list is opened. */
const RANKED_AFTER = [0, 10, 20, 30, 40];

const server = await servePage();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  viewport: { width: 390, height: 760 },
  locale: 'en',
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
});
const press = (name: string): Promise<void> => page.getByRole('button', { name }).click();

function report(name: string, times: number[]): void {
  const at = (share: number): string =>
    duration(times.toSorted((one, other) => one - other)[Math.ceil(share * times.length) - 1]!);
  console.log(`${name}: median ${at(0.5)}, 95th percentile ${at(0.95)}, of ${times.length}`);
}

await page.goto(server.url);
const dealTimes: number[] = [];
for (let turn = 0; turn < DEALS; turn++) {
  const grade = ['Easy', 'Medium', 'Hard'][turn % 3]!;
  await press('New game');
  await page.locator('.next-deal').click();
  await page
    .locator('.presets input')
    .nth(Math.floor((turn * 6) / DEALS))
    .click();
  await page.getByRole('radio', { name: grade }).click();
  dealTimes.push(...(await timeClick(page, 'New deal', [`${grade} · Deal`])));
}
report('A graded deal, asked for at once', dealTimes);

const reviewTimes: number[][] = [];
for (let number = 1; number <= REVIEWS; number++) {
  const moves: Move[] = [];
  playPlainly(deal(number, { draw: 3 }), GREEDY, new Random(0), (move) => moves.push(move));
  await page.goto(`${server.url}?deal=${number}&draw=3`);
  await page.locator('[data-card]').first().waitFor();
  for (const move of moves) await dragMove(page, mouse(page), move);
  await press('Menu');
  reviewTimes.push(
    await timeClick(page, 'Review', [
      'could be won|could not be won|come out\\.|came out\\.',
      'mistakes?\\.',
    ]),
  );
}
report(
  'A review’s first verdict',
  reviewTimes.map(([first]) => first!),
);
report(
  'The whole review',
  reviewTimes.map(([, whole]) => whole!),
);

for (const { game, name } of GAMES) {
  const times: { first: number; last: number }[] = [];
  for (let number = 1; number <= RANKED_DEALS; number++) {
    const { moves } = autoplay(deal(number, { game }), { style: 'natural' });
    for (const played of RANKED_AFTER.filter((count) => count < moves.length)) {
      const line = played > 0 ? `&moves=${moves.slice(0, played).join('.')}` : '';
      await page.goto(`${server.url}?game=${game}&deal=${number}${line}`);
      await press('Menu');
      await page.waitForTimeout(READING_MS);
      await page.getByRole('dialog').getByRole('button', { name: 'Legal moves' }).click();
      await page.waitForTimeout(READING_MS);
      times.push(await timeRanking(page));
    }
  }
  report(
    `${name}, each move’s first chance`,
    times.map(({ first }) => first),
  );
  report(
    `${name}, its last`,
    times.map(({ last }) => last),
  );
}

await browser.close();
server.stop();
