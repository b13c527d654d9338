import type { Browser, Page } from '@playwright/test';

/** In milliseconds. */
export interface Timings {
  /** From a tap or a drop until the page has drawn its next frame. */
  readonly moves: number[];
  /** The same for each step of a drag. */
  readonly dragSteps: number[];
  /** From a tap or a drop until that frame is on the screen, by Event Timing, which rounds to 8 ms. */
  readonly movesShown: number[];
  /** Every task on the page's main thread. */
  readonly tasks: number[];
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds. */
  readonly dur?: number;
  readonly args?: { readonly name?: string };
}

/** Event Timing reports nothing quicker than this. */
const QUICKEST_REPORTED_MS = 16;

// As text, since tsx adds helpers to named functions that the page does not have.
const WATCH_INPUT = `(() => {
  const timings = { moves: [], dragSteps: [], movesShown: [] };
  for (const [type, times] of [['pointerup', timings.moves], ['pointermove', timings.dragSteps]]) {
    addEventListener(type, ({ timeStamp }) => requestAnimationFrame(() => {
      // The first task after an animation frame runs once that frame is drawn.
      scheduler.postTask(() => times.push(performance.now() - timeStamp), { priority: 'user-blocking' });
    }));
  }
  new PerformanceObserver((list) => {
    timings.movesShown.push(...list.getEntriesByName('pointerup').map(({ duration }) => duration));
  }).observe({ type: 'event', durationThreshold: ${QUICKEST_REPORTED_MS} });
  return timings;
})()`;

export async function timingsDuring(
  browser: Browser,
  page: Page,
  play: () => Promise<void>,
): Promise<Timings> {
  const watched = await page.evaluateHandle<Omit<Timings, 'tasks'>>(WATCH_INPUT);
  // The long-task observer would not tell how near the limit the longest task came.
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await play();
  const tasks = tasksIn((await browser.stopTracing()).toString());
  const { moves, dragSteps, movesShown } = await watched.jsonValue();
  return {
    moves,
    dragSteps,
    tasks,
    movesShown: moves.map((_, index) => movesShown[index] ?? QUICKEST_REPORTED_MS),
  };
}

function tasksIn(trace: string): number[] {
  const { traceEvents } = JSON.parse(trace) as { traceEvents: TraceEvent[] };
  const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) =>
      name === 'RunTask' && mainThreads.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error('The trace holds no tasks');
  return tasks.map(({ dur = 0 }) => dur / 1000);
}
