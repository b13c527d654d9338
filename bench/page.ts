// Plays whole games by touch on a slowed-down phone, and reports how quickly the page answers.
import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Browser, chromium, type Page } from '@playwright/test';
import type { Move } from '../src/engine/move.ts';
import { PRESETS } from '../src/games/klondike/rules.ts';
import { firstLoadBytes } from '../tests/browser/support/first-load.ts';
import { dealOf, positionAfter, wonGame } from '../tests/browser/support/games.ts';
import { launchOptions, servePage } from '../tests/browser/support/launch.ts';
import { dragMove, finger, isWhatATapPlays, mouse, tapMove } from '../tests/browser/support/pointers.ts';
import { timeHint, type Timings, timingsDuring } from './page-timings.ts';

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
const HINT_LIMIT_MS = 300;
const HINTS_PER_GAME = 60;
const LIMIT_BYTES = 200_000;
const HINT_LIMITS = `${HINT_LIMIT_MS} ms for a hint`;
const PLAY_LIMITS = `${LIMIT_MS} ms for any task and for 95 % of taps and drag steps, ${LIMIT_BYTES / 1000} kB for the first load`;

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
  const timings = await timingsDuring(page, () => playToTheWin(page, game));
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

async function measurePlay(browser: Browser, url: string, count: number): Promise<boolean> {
  const games: Timings[] = [];
  while (games.length < count) games.push(await measureGame(browser, url, games.length % 2 === 0 ? 1 : 3));
  const all = (kind: keyof Timings): number[] => games.flatMap((game) => game[kind]);
  const bytes = await firstLoadBytes(await browser.newPage(PHONE), url);
  console.log(`With the CPU slowed ${CPU_SLOWDOWN}×`);
  console.log(`Tap or drop to the next frame: ${spread(all('moves'))}`);
  console.log(`  until that frame is painted: ${spread(all('movesPainted'))}`);
  console.log(`Drag step to the next frame:   ${spread(all('dragSteps'))}`);
  console.log(`Tasks over ${LIMIT_MS} ms: ${all('longTasks').map(Math.round).join(', ') || 'none'}`);
  console.log(`First load: ${(bytes / 1000).toFixed(1)} kB gzipped`);
  const isQuick = [all('moves'), all('dragSteps')].every((times) => percentile(times, 0.95) < LIMIT_MS);
  return isQuick && all('longTasks').length === 0 && bytes < LIMIT_BYTES;
}

/** Follows the hints in one deal of each preset. The first is asked for before the worker has been fetched. */
async function measureHints(browser: Browser, url: string): Promise<boolean> {
  const firsts: number[] = [];
  const others: number[] = [];
  for (const [index, rules] of Object.values(PRESETS).entries()) {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    await page.goto(url + dealOf(index + 1, rules).query);
    await sleep(DEAL_MS);
    for (let asked = 0; asked < HINTS_PER_GAME; asked++) {
      const isUp = await page.isVisible('[data-hint]');
      const { move, ms } = isUp
        ? { move: await page.getAttribute('[data-hint]', 'data-hint') }
        : await timeHint(page);
      if (ms !== undefined) (asked === 0 ? firsts : others).push(ms);
      if (!move) break;
      await dragMove(page, mouse(page), move as Move);
    }
    await page.close();
  }
  console.log(`First hint:  ${spread(firsts)}`);
  console.log(`Later hints: ${spread(others)}`);
  return percentile([...firsts, ...others], 1) < HINT_LIMIT_MS;
}

const { values: flags } = parseArgs({
  options: { games: { type: 'string', default: '4' }, hints: { type: 'boolean', default: false } },
});
console.log(`${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
const server = await servePage();
const browser = await chromium.launch(launchOptions());
try {
  console.log(`Chromium ${browser.version()}`);
  const isMet = await (flags.hints
    ? measureHints(browser, server.url)
    : measurePlay(browser, server.url, Number(flags.games)));
  if (!isMet) {
    console.error(`Over a limit: ${flags.hints ? HINT_LIMITS : PLAY_LIMITS}.`);
    process.exitCode = 1;
  }
} finally {
  await browser.close();
  server.stop();
}
