import type { Page } from '@playwright/test';

/** In milliseconds. */
export interface Timings {
  /** From a tap, a drop or a step of a drag until the page begins its next frame, in which the card moves. */
  readonly taps: number[];
  readonly drops: number[];
  readonly dragSteps: number[];
  /** From a tap or a drop until that frame has been painted. */
  readonly painted: number[];
  /** From a tap or a drop until the count of moves has changed. */
  readonly counted: number[];
  /** The tasks on the page's main thread that took over 50 ms. */
  readonly longTasks: number[];
}

// As text, since tsx adds helpers to named functions that the page does not have. A trace would slow the page.
const WATCH = `(() => {
  const timings = { taps: [], drops: [], dragSteps: [], painted: [], counted: [], longTasks: [] };
  let isDrag = false;
  let liftedAt;
  addEventListener('pointermove', ({ timeStamp }) => {
    isDrag = true;
    requestAnimationFrame(() => timings.dragSteps.push(performance.now() - timeStamp));
  });
  addEventListener('pointerup', ({ timeStamp }) => {
    const kind = isDrag ? timings.drops : timings.taps;
    [isDrag, liftedAt] = [false, timeStamp];
    requestAnimationFrame(() => {
      kind.push(performance.now() - timeStamp);
      // The first task after an animation frame runs once that frame is painted.
      scheduler.postTask(() => timings.painted.push(performance.now() - timeStamp), { priority: 'user-blocking' });
    });
  });
  for (const count of document.querySelectorAll('[data-figure=moves]')) {
    new MutationObserver(() => timings.counted.push(performance.now() - liftedAt))
      .observe(count, { childList: true, characterData: true, subtree: true });
  }
  new PerformanceObserver((list) => {
    timings.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  return timings;
})()`;

export async function timingsDuring(page: Page, play: () => Promise<void>): Promise<Timings> {
  const watched = await page.evaluateHandle<Timings>(WATCH);
  await play();
  return watched.jsonValue();
}

const ASK_FOR_HINT = `new Promise((resolve) => {
  const askedAt = performance.now();
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'h', bubbles: true }));
  const look = () => {
    const hint = document.querySelector('[data-hint]');
    if (hint) resolve({ move: hint.dataset.hint, ms: performance.now() - askedAt });
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
})`;

/** From asking until the frame that shows the hint. */
export function timeHint(page: Page): Promise<{ move: string; ms: number }> {
  return page.evaluate(ASK_FOR_HINT);
}

const ASK_FOR_CHANCES = `(async () => {
  const askedAt = performance.now();
  const until = async (selector) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    return performance.now() - askedAt;
  };
  document.querySelector('dialog [role=switch]').click();
  const [first, last] = await Promise.all([until('[data-chance]'), until('[data-ranking=done]')]);
  return { first, last };
})()`;

/** With the list of legal moves open: from asking until the frames that show the first figures and the last. */
export function timeRanking(page: Page): Promise<{ first: number; last: number }> {
  return page.evaluate(ASK_FOR_CHANCES);
}

/** From a click on the button with this text to the first frame after each of the texts has appeared. */
export function timeClick(on: Page, label: string, awaited: string[]): Promise<number[]> {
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
