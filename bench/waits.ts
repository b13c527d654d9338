// How long a player waits, in a real browser: for a graded deal, and for a review.
import { chromium } from 'playwright-core';
import { GREEDY, playPlainly } from '../src/games/klondike/advice/plain-player.ts';
import { Random } from '../src/cards/random.ts';
import { duration } from '../src/cli/figures.ts';
import { deal, type Move } from '../src/index.ts';
import { launchOptions, servePage } from '../tests/browser/support/launch.ts';
import { dragMove, mouse } from '../tests/browser/support/pointers.ts';
import { timeClick } from './page-timings.ts';

const DEALS = 60;
const REVIEWS = 8;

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

await browser.close();
server.stop();
