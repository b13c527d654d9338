import type { Page } from '@playwright/test';

/** In milliseconds. */
export interface Timings {
  /** From a tap or a drop until the page begins its next frame, with the move made. */
  readonly moves: number[];
  /** The same until that frame has been painted. */
  readonly movesPainted: number[];
  /** From each step of a drag until the next frame begins. */
  readonly dragSteps: number[];
  /** The tasks on the page's main thread that took over 50 ms. */
  readonly longTasks: number[];
}

// As text, since tsx adds helpers to named functions that the page does not have. A trace would slow the page.
const WATCH = `(() => {
  const timings = { moves: [], movesPainted: [], dragSteps: [], longTasks: [] };
  addEventListener('pointermove', ({ timeStamp }) => requestAnimationFrame(() => {
    timings.dragSteps.push(performance.now() - timeStamp);
  }));
  addEventListener('pointerup', ({ timeStamp }) => requestAnimationFrame(() => {
    timings.moves.push(performance.now() - timeStamp);
    // The first task after an animation frame runs once that frame is painted.
    scheduler.postTask(() => timings.movesPainted.push(performance.now() - timeStamp), { priority: 'user-blocking' });
  }));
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
