// Plays whole games by touch on a slowed-down phone, and reports how quickly the page answers, beside a bare one.
import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Browser, chromium, type Page } from '@playwright/test';
import type { Move } from '../src/engine/move.ts';
import { PRESETS } from '../src/games/klondike/rules.ts';
import { firstLoadBytes } from '../tests/browser/support/first-load.ts';
import { dealOf, positionAfter, wonGame } from '../tests/browser/support/games.ts';
import { launchOptions, servePage } from '../tests/browser/support/launch.ts';
import {
  dragMove,
  finger,
  isWhatATapPlays,
  mouse,
  type Pointer,
  tapMove,
} from '../tests/browser/support/pointers.ts';
import { BARE_PAGE, recording, replay, type Touch } from './bare-page.ts';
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
const LIMIT_RATIO = 1.5;
const HINT_LIMIT_MS = 300;
const HINTS_PER_GAME = 60;
const LIMIT_BYTES = 200_000;
const HINT_LIMITS = `${HINT_LIMIT_MS} ms for a hint`;
const PLAY_LIMITS = `${LIMIT_MS} ms for any task, ${LIMIT_RATIO} times the bare page for 95 % of taps, drops and drag steps, ${LIMIT_BYTES / 1000} kB for the first load`;

async function playToTheWin(
  page: Page,
  instant: Pointer,
  { first, moves }: ReturnType<typeof wonGame>,
): Promise<void> {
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

async function slowedDown(page: Page, play: (touch: Pointer) => Promise<void>): Promise<Timings> {
  await sleep(DEAL_MS);
  const client = await page.context().newCDPSession(page);
  await client.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const touch = await finger(page);
  return timingsDuring(page, () => play(touch));
}

/** The game, and then the same touches at the same pace on the bare page. */
async function measureGame(
  browser: Browser,
  url: string,
  draw: 1 | 3,
): Promise<Record<'ours' | 'bare', Timings>> {
  const game = wonGame(draw);
  const touches: Touch[] = [];
  const page = await browser.newPage(PHONE);
  await page.goto(url + game.query);
  await page.waitForSelector('[data-card]');
  const ours = await slowedDown(page, (touch) => playToTheWin(page, recording(touch, touches), game));
  if ((await page.getAttribute('[data-status]', 'data-status')) !== 'won')
    throw new Error('The game was not won');
  await page.close();
  const barePage = await browser.newPage(PHONE);
  await barePage.setContent(BARE_PAGE);
  const bare = await slowedDown(barePage, (touch) => replay(touches, touch));
  await barePage.close();
  return { ours, bare };
}

function percentile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

function spread(values: readonly number[]): string {
  const [median, high, longest] = [0.5, 0.95, 1].map((share) => percentile(values, share).toFixed(1));
  return `median ${median}, 95th percentile ${high}, longest ${longest} ms (${values.length})`;
}

async function measurePlay(browser: Browser, url: string, count: number): Promise<boolean> {
  const games: Awaited<ReturnType<typeof measureGame>>[] = [];
  while (games.length < count) games.push(await measureGame(browser, url, games.length % 2 === 0 ? 1 : 3));
  const all = (kind: keyof Timings, page: 'ours' | 'bare' = 'ours'): number[] =>
    games.flatMap((game) => game[page][kind]);
  const compare = (kind: keyof Timings, title: string): number => {
    const ratio = percentile(all(kind), 0.95) / percentile(all(kind, 'bare'), 0.95);
    console.log(`${title}: ${ratio.toFixed(2)} times the bare page`);
    console.log(`  ours: ${spread(all(kind))}\n  bare: ${spread(all(kind, 'bare'))}`);
    return ratio;
  };
  const longTasks = (page: 'ours' | 'bare'): string =>
    all('longTasks', page).length === 0 ? 'none' : spread(all('longTasks', page));
  const bytes = await firstLoadBytes(await browser.newPage(PHONE), url);
  console.log(`With the CPU slowed ${CPU_SLOWDOWN}×`);
  const ratios = [
    compare('taps', 'Tap to the next frame'),
    compare('drops', 'Drop to the next frame'),
    compare('dragSteps', 'Drag step to the next frame'),
  ];
  compare('painted', 'Tap or drop until that frame is painted');
  console.log(`Tap or drop until the move is counted: ${spread(all('counted'))}`);
  console.log(`Tasks over ${LIMIT_MS} ms: ${longTasks('ours')}; on the bare page ${longTasks('bare')}`);
  console.log(`First load: ${(bytes / 1000).toFixed(1)} kB gzipped`);
  return Math.max(...ratios) <= LIMIT_RATIO && all('longTasks').length === 0 && bytes < LIMIT_BYTES;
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
