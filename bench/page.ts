// Plays whole games by touch on a slowed-down phone, and reports how quickly the page answers.
import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Browser, chromium, type Page } from '@playwright/test';
import { firstLoadBytes } from '../tests/browser/support/first-load.ts';
import { positionAfter, wonGame } from '../tests/browser/support/games.ts';
import { launchOptions, servePage } from '../tests/browser/support/launch.ts';
import { dragMove, finger, isWhatATapPlays, tapMove } from '../tests/browser/support/pointers.ts';
import { type Timings, timingsDuring } from './page-timings.ts';

const CPU_SLOWDOWN = 4;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
/** Quicker than a flight, so that most moves are made while cards are still in the air. */
const MOVE_PAUSE_MS = 200;
/** How long a finger rests before it lifts. */
const CONTACT_MS = 50;
const DRAG_STEPS = 6;
/** The player looks the deal over before the first move. */
const DEAL_MS = 3000;
const CELEBRATION_MS = 4000;
const LIMIT_MS = 50;
const LIMIT_BYTES = 200_000;

async function playToTheWin(page: Page, { first, moves }: ReturnType<typeof wonGame>): Promise<void> {
  const instant = await finger(page);
  const touch = { ...instant, release: () => sleep(CONTACT_MS).then(() => instant.release()) };
  let position = first;
  for (const [index, move] of moves.entries()) {
    if (index % 3 > 0 && isWhatATapPlays(position, move)) await tapMove(page, touch, move);
    else await dragMove(page, touch, move, DRAG_STEPS);
    position = positionAfter(position, [move]);
    await sleep(MOVE_PAUSE_MS);
  }
  await sleep(CELEBRATION_MS);
}

async function measureGame(browser: Browser, url: string, draw: 1 | 3): Promise<Timings> {
  const game = wonGame(draw);
  const page = await browser.newPage(PHONE);
  await page.goto(url + game.query);
  await page.waitForSelector('[data-card]');
  await sleep(DEAL_MS);
  const client = await page.context().newCDPSession(page);
  await client.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const timings = await timingsDuring(browser, page, () => playToTheWin(page, game));
  if ((await page.getAttribute('[data-status]', 'data-status')) !== 'won')
    throw new Error('The game was not won');
  await page.close();
  return timings;
}

function percentile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

function spread(values: readonly number[]): string {
  const [median, high, longest] = [0.5, 0.95, 1].map((share) => percentile(values, share).toFixed(1));
  return `median ${median}, 95th percentile ${high}, longest ${longest} ms (${values.length})`;
}

const { values: flags } = parseArgs({
  options: { games: { type: 'string', default: '4' } },
});
const server = await servePage();
const browser = await chromium.launch(launchOptions());
try {
  console.log(
    `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}, slowed ${CPU_SLOWDOWN}×`,
  );
  console.log(`Load average before: ${loadavg()[0]?.toFixed(1)}`);
  const games: Timings[] = [];
  for (let count = 0; count < Number(flags.games); count++) {
    games.push(await measureGame(browser, server.url, count % 2 === 0 ? 1 : 3));
  }
  const all = (kind: keyof Timings): number[] => games.flatMap((game) => game[kind]);
  const bytes = await firstLoadBytes(await browser.newPage(PHONE), server.url);
  const longTasks = all('tasks').filter((ms) => ms > LIMIT_MS).length;
  console.log(`Tap or drop to next frame: ${spread(all('moves'))}`);
  console.log(`Drag step to next frame:   ${spread(all('dragSteps'))}`);
  console.log(`Tap or drop to the screen: ${spread(all('movesShown'))}`);
  console.log(`Longest task: ${percentile(all('tasks'), 1).toFixed(1)} ms, ${longTasks} over ${LIMIT_MS} ms`);
  console.log(`First load: ${(bytes / 1000).toFixed(1)} kB gzipped`);

  const isQuick = [all('moves'), all('dragSteps')].every((times) => percentile(times, 0.95) < LIMIT_MS);
  if (!isQuick || longTasks > 0 || bytes >= LIMIT_BYTES) {
    console.error('A target was missed.');
    process.exitCode = 1;
  }
} finally {
  await browser.close();
  server.stop();
}
