// Whether 10,000 stored games slow the page: its start beside an empty browser's, and the statistics.
import { type Page, chromium } from 'playwright-core';
import { duration } from '../src/cli/figures.ts';
import { game } from '../src/games/klondike/game.ts';
import { PRESETS } from '../src/index.ts';
import { appraisalOf } from '../src/session/appraisal.ts';
import { makeBackup } from '../src/session/backup.ts';
import { Session } from '../src/session/session.ts';
import { launchOptions, servePage } from '../tests/browser/support/launch.ts';
import { timeClick } from './page-timings.ts';

const GAMES = 10_000;
const MOVES = 100;
const ROUNDS = 7;

const games = Array.from({ length: GAMES }, (_, index) => {
  const { record } = Session.begin(
    game,
    { kind: 'deal', number: index + 1 },
    PRESETS.classic,
    `game-${index}`,
    index,
  );
  return { ...record, steps: Array.from({ length: MOVES }, () => ({ move: 'd' as const })), played: MOVES };
});
const mistakes = [1, 2].map((number) => ({
  number,
  move: 'd' as const,
  cause: 'passed-card',
  better: ['d' as const],
}));
const appraisals = Object.fromEntries(
  games.map((record, index) => [
    record.id,
    appraisalOf(record, { accuracy: index % 101, blindWon: index % 4 > 0, mistakes }),
  ]),
);
const buffer = Buffer.from(makeBackup({ games, stakes: [], settings: {}, setAside: [], appraisals }));

const server = await servePage();
const browser = await chromium.launch(launchOptions());
const options = {
  viewport: { width: 390, height: 760 },
  locale: 'en',
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
} as const;
const [empty, full] = [await browser.newPage(options), await browser.newPage(options)];
const median = (times: number[]): string =>
  duration(times.toSorted((one, other) => one - other)[times.length >> 1]!);

async function timeStart(page: Page): Promise<number> {
  await page.goto(server.url);
  const shownAt = await page.waitForFunction(
    () => document.querySelector('[data-card]') && performance.now(),
  );
  return (await shownAt.jsonValue())!;
}

await timeStart(empty);
await timeStart(full);
await full.getByRole('button', { name: 'Menu' }).click();
await full.getByRole('button', { name: 'Backup' }).click();
const startedAt = performance.now();
await full
  .getByLabel('Bring in a file')
  .setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer });
await full.getByText('games brought in').waitFor({ timeout: 600_000 });
console.log(`Importing ${(buffer.length / 1e6).toFixed(0)} MB: ${duration(performance.now() - startedAt)}`);

const times = { empty: [] as number[], full: [] as number[], statistics: [] as number[] };
for (let round = 0; round < ROUNDS; round++) {
  times.empty.push(await timeStart(empty));
  times.full.push(await timeStart(full));
  // The cards are still being turned into bitmaps for a moment after the start.
  await full.waitForTimeout(3000);
  await full.getByRole('button', { name: 'Menu' }).click();
  times.statistics.push(...(await timeClick(full, 'Statistics', ['10,000'])));
}
console.log(`Start: ${median(times.empty)} with no games, ${median(times.full)} with ${GAMES}`);
console.log(`Statistics: ${times.statistics.map((ms) => duration(ms)).join(', ')}`);

await browser.close();
server.stop();
