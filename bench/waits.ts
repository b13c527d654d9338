// How long a player waits, in a real browser: for a graded deal, and for a review.
import { chromium, type Page } from 'playwright-core';
import { GREEDY, playPlainly } from '../src/advice/klondike/plain-player.ts';
import { Random } from '../src/cards/random.ts';
import { duration } from '../src/cli/figures.ts';
import { deal, type Move } from '../src/index.ts';
import { launchOptions, servePage } from '../tests/browser/support/launch.ts';
import { dragMove, mouse } from '../tests/browser/support/pointers.ts';

const DEALS = 36;
const REVIEWS = 8;

const server = await servePage();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  viewport: { width: 390, height: 760 },
  locale: 'en',
  reducedMotion: 'reduce',
});
const press = (name: string): Promise<void> => page.getByRole('button', { name }).click();

/** From a click on the button with this text to the first frame after each of the texts has appeared. */
function timeClick(on: Page, label: string, awaited: string[]): Promise<number[]> {
  return on.evaluate(
    async ([text, patterns]) => {
      const startedAt = performance.now();
      [...document.querySelectorAll('button')].find((button) => button.textContent.startsWith(text))!.click();
      const times: number[] = [];
      for (const pattern of patterns) {
        do await new Promise(requestAnimationFrame);
        while (!new RegExp(pattern, 'u').test(document.body.innerText));
        await new Promise((resume) => setTimeout(resume));
        times.push(performance.now() - startedAt);
      }
      return times;
    },
    [label, awaited] as const,
  );
}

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
    .nth(Math.floor(turn / 3) % 6)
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
